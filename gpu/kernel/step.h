#pragma once

#include "gpu/base/host_image.h"
#include "gpu/kernel/drawing.h"
#include "gpu/kernel/moment.h"
#include "gpu/kernel/parameter.h"
#include "gpu/plan/lens.h"

namespace lw {

/// All that decides what a kernel file means.
struct KernelSource {
    /// Names the text in messages, and its suffix gives the language. The file need not exist.
    QString path;
    QString text;
    /// Which of several native kernels runs.
    QString kernel;
    QStringList includeFolders;
    QStringList defines;
    /// ARGUMENT=ROLE, overriding the file's own `@bind`.
    QStringList bindings;
    /// Raised to have included files read again.
    int revision = 0;
    /// By path. They stand in for the files, so that a result does not change with the disk.
    QMap<QString, QString> includeTexts;
    /// Values for `@tune` constants, and as `group.x` and `group.y` for groups that the kernel leaves free.
    QMap<QString, int> tuning;

    /// A Kernel::binding from before. It stands in for inference while it is of this very code.
    QString keptBinding;
    /// It was stored before there were questions, and takes the first reading of each.
    bool neverAsks = false;

    bool operator==(const KernelSource&) const = default;
};

/// The key of a step's mask among its values and images. No parameter can have this name.
inline const QString maskKey = "--mask";
/// What `@input` names: the image that the stack starts from.
inline const QString inputName = "input";

/// A kernel with its values, and where its pictures come from.
struct Step {
    KernelSource source;
    /// That of a picture is its file's path, `@NAME` for an earlier result, a drawing, or another frame.
    Values values;
    /// The pixels of those files.
    QMap<QString, HostImage> images;
    /// Stands in for a `@reach` that the kernel lacks.
    std::optional<double> reach;
    /// Where an export puts the rows of the kernel's `@csv` buffer.
    QString csvPath;
    Lens lens;

    /// Later steps know its result as `@NAME`.
    QString name;
    /// The name of its input; empty for the result of the step before.
    QString from;
    /// The step gives `mix(input, result, opacity * mask)`.
    double opacity = 1;
    /// The argument of a native kernel that is given as the step's picture, in place of its result.
    QString shown;
    Moment moment;
    /// By CarryKey::part, what the frame before left on another device. It takes the place of the session's.
    QMap<QString, std::shared_ptr<SharedMemory>> state;

    bool operator==(const Step&) const = default;
};

/// The last step gives the result.
using Stack = std::vector<Step>;

/// The `NAME` of a picture's value `@NAME`; empty for a path.
inline QString linkIn(const QString& value)
{
    return value.startsWith('@') ? value.mid(1) : QString();
}

/// Of a picture's value.
inline bool namesFile(const QString& value)
{
    return !value.startsWith('@') && !isDrawing(value) && !isOtherFrame(value);
}

/// The two parts of a link `NAME.ARGUMENT`. The second is empty for a step's result.
inline QString stepIn(const QString& link)
{
    return link.section('.', 0, 0);
}

inline QString argumentIn(const QString& link)
{
    return link.section('.', 1);
}

/// What an earlier node's kernel wrote, handed on as it lies in memory.
struct BufferLink {
    int node = 0;
    QString argument;

    bool operator==(const BufferLink&) const = default;
};

} // namespace lw
