#pragma once

#include "gpu/kernel/step.h"

#include <QCommandLineParser>
#include <QJsonObject>

// A step in words, as the command line, a `@step` line and a project all have it.
namespace lw {

/// What was typed is wrong, which on the command line is exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

struct StoredStep {
    /// As after `-f`. Empty for a kernel that was never saved, which has a `fileName` in its place.
    QString filter;
    QString fileName;
    /// Where it is not that of the file.
    std::optional<QString> text;
    QString kernel;
    QStringList bindings;
    QStringList includeFolders;
    QStringList defines;
    std::optional<double> reach;
    bool isOn = true;
    /// A mask is among these or the files, under `maskKey`.
    Values values;
    /// The values that are known to be paths.
    Values files;
    /// Those that the kernel's present text has no use for.
    Values setAside;
    /// These three are as in Step.
    QString name;
    QString from;
    double opacity = 1;
    /// Of native code, where it is empty while nothing could be bound. Both are as in KernelSource.
    std::optional<QJsonObject> binding;
    bool neverAsks = false;
    /// Its name in its file's pipeline, if it came from that.
    QString part;
    /// Only the command line has one.
    QString csvPath;
    /// The keys of a project that this version has no use for.
    QJsonObject unknown;

    bool operator==(const StoredStep&) const = default;
};

/// Where a `@step` line keeps an opacity of `$NAME`, among its values.
inline const QString opacityOption = "--opacity";

/// Whether `--as` takes it.
bool isStepName(const QString& name);

/// Whether `-f` would take this for a file, as opposed to a name in a library.
bool namesKernelFile(const QString& filter);

/// The long names of `-f` and of the options that belong to it.
const QStringList& stepOptionNames();

/// Those, `-I` and `-D`, for a parser.
QList<QCommandLineOption> stepOptions();

/// Each option belongs to the `-f` before it, and those that come first to the first. Without `-f` there is
/// one step without a filter. `-I` and `-D` are left to the caller. Throws UsageError.
std::vector<StoredStep> stepsIn(const QCommandLineParser& parser, bool takesVariables = false);

/// What would follow `-f` to give this step, without `-I` and `-D`.
QStringList wordsOf(const StoredStep& step);

/// All of it that takes no reading of files, which is enough to tell what feeds what.
Step outlineOfStep(const StoredStep& stored);

/// A macro would turn a preset, which runs unasked, into other code, so a preset gets none.
KernelSource withOptionsOf(const StoredStep& stored, KernelSource source);

/// Throws an Error for a value that suits the parameter on no image. It reads no file.
void checkValue(Parameter parameter, const QString& value);

int parseWholeNumber(const QString& flag, const QString& text, int lowest, int highest);

} // namespace lw
