#pragma once

#include "gpu/kernel/native/kernel_choice.h"
#include "gpu/kernel/native/native_launch.h"

#include <QSet>

namespace lw {

inline bool isTexture(const Argument& argument)
{
    const Type::Kind kind = argument.type().kind;
    return kind == Type::Kind::Image2d || kind == Type::Kind::TextureObject ||
           kind == Type::Kind::SurfaceObject;
}

inline bool isSide(const Argument& argument)
{
    return argument.role == Role::Width || argument.role == Role::Height;
}

inline bool isNumberParameter(const Argument& argument)
{
    return argument.role == Role::Parameter && argument.type().isScalar() &&
           !argument.variable.annotations.has("value");
}

/// A native kernel's arguments while their roles are being worked out. They go by their index.
struct Binding {
    Kernel& kernel;
    KernelChoice entry;
    /// The kernel's own, then the CUDA variables that it uses and host code would fill.
    std::vector<Argument> arguments;
    int ownCount = 0;
    /// Their role comes from `@bind`.
    QSet<int> bound;
    /// Pointers, textures and integers whose declarations do not tell their role.
    QSet<int> open;
    /// The tokens of the kernel's body, and those of the functions that it may call.
    QSet<QString> kernelWords;
    QSet<QString> helperWords;
    /// An output that is not wholly written starts as a copy of the input, but can do without one.
    bool drawsOnInput = false;
    /// How many columns and rows fewer than the image's the launch has, as an expression; empty for none.
    QString inset;
    /// The result's width and height as expressions; empty where they are the input's.
    std::array<QString, 2> resultSides;
    /// The input's columns and rows for each of the result's, where its work-items lie over a smaller result.
    QSize shrinksBy{1, 1};
    NativeLaunch launch;
    /// These three become its pass's.
    std::optional<QSize> group;
    std::vector<Expression> workItems;
    std::optional<Expression> dynamicSharedBytes;

    const Declaration& function() const { return *entry.function; }
    int count() const { return int(arguments.size()); }
    bool has(Role role) const
    {
        return std::ranges::find(arguments, role, &Argument::role) != arguments.end();
    }
    QList<int> those(const std::function<bool(const Argument&)>& test) const
    {
        QList<int> indices;
        for (int index = 0; index < count(); ++index) {
            if (test(arguments[index]))
                indices << index;
        }
        return indices;
    }
    QList<int> images() const { return those(&Argument::isImage); }
    QList<int> buffers() const
    {
        return those([](const Argument& each) { return each.isImage() && !isTexture(each); });
    }
    bool hasSide(Role side) const
    {
        return has(side) || has(Role::Size) ||
               std::ranges::count(launch.givenMeasures, side, &NativeLaunch::GivenMeasure::role) > 0;
    }
    /// It is a parameter, whatever role it plays meanwhile.
    bool isGiven(int index) const
    {
        return std::ranges::count(launch.givenMeasures, arguments[index].name(),
                                  &NativeLaunch::GivenMeasure::name) > 0;
    }
    bool resizes() const { return !resultSides[0].isEmpty(); }
    /// One work-item does all the work.
    bool isSerial() const
    {
        return !uses({"get_global_id", "get_local_id", "get_group_id", "threadIdx", "blockIdx", "this_grid",
                      "this_thread_block"});
    }
    bool uses(const QStringList& words) const
    {
        return std::ranges::any_of(words, [&](const QString& word) {
            return kernelWords.contains(word) || helperWords.contains(word);
        });
    }
    void note(const Location& at, const QString& text, Severity severity = Severity::Note) const
    {
        (severity == Severity::Note ? kernel.bindingNotes : kernel.diagnostics)
            .push_back({severity, at, text});
    }
    /// Throws SourceError, with the line for each reading. It returns only where the first is to be taken.
    void ask(const Question& question) const;
};

/// With its arguments as the file declares them, and nothing decided. Throws SourceError.
Binding declaredBinding(Kernel& kernel, KernelChoice entry);

/// Gives each argument the role that `@bind`, its type or its name tells, and leaves the others open.
/// Throws SourceError.
Binding bindByDeclaration(Kernel& kernel, KernelChoice entry);

/// Binds names such as `overlay_width`, once it is known that `overlay` is an image and no table.
void bindMeasuresOfImages(Binding& binding);

/// Whether they give it a `@value`, or say what the user may set it to.
bool isDescribedAsValue(const Annotations& annotations);

/// The letters of a struct such as `{ uchar b, g, r; }`; empty for a type that is no such pixel.
QString channelsOfStruct(const Type& type);

inline bool isDeclaredBuffer(const Argument& argument)
{
    const Annotations& said = argument.variable.annotations;
    return argument.type().isPointerOrArray() &&
           (said.has("buffer") || said.has("output") || said.has("csv"));
}

} // namespace lw
