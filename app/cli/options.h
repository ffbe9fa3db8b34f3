#pragma once

#include "app/batch/output_plan.h"
#include "app/batch/paths.h"
#include "app/files/image_file.h"
#include "gpu/device/device_info.h"
#include "gpu/kernel/kernel.h"

#include <QMap>

namespace lw {

/// The command line is wrong, which is exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One `-f` with the `-p`, `--bind`, `--reach` and `--csv` that follow it.
struct FilterOption {
    QString name;
    QList<std::pair<QString, QString>> values;
    QStringList bindings;
    std::optional<double> reach;
    QString csv;
    /// The name is that of a `--recipe`, which stands for all its steps.
    bool isRecipe = false;
};

enum class Command {
    Workbench,
    Flashlight,
    Apply,
    Check,
    Compare,
    Debug,
    Bench,
    Tune,
    Export,
    Devices,
    Doctor,
    Filters,
    Cache,
    Help,
    Version
};

struct Options {
    Command command = Command::Workbench;
    QStringList operands;
    std::vector<FilterOption> filters;
    QStringList includeFolders;
    QStringList defines;
    DeviceChoice device;
    /// Every `--device`, for `compare`.
    QStringList deviceIds;
    /// In code values.
    double tolerance = 1;
    std::optional<QSize> size;
    /// 0 for none.
    double timeoutSeconds = 0;
    quint64 memory = 0;
    std::optional<Schedule> schedule;
    /// Of a stream for `bench`; 0 for none.
    int frames = 0;
    /// Without its inputs, which are the operands.
    BatchFiles batch;
    SaveOptions saving;
    QString report;
    QString trace;
    bool forgets = false;
    bool json = false;
};

/// Takes the arguments after the program's name. Throws UsageError.
Options parseOptions(QStringList arguments);

QString usageText();

/// Every spelling that a command takes, such as `-f` and `--filter`. The workbench's word is empty.
QMap<QString, QStringList> flagsByCommand();

} // namespace lw
