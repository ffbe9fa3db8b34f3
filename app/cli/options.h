#pragma once

#include "gpu/engine/job.h"

namespace lw {

/// The command line is wrong, which is exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

/// One `-f` with the `-p` and `--bind` that follow it.
struct FilterOption {
    QString name;
    QList<std::pair<QString, QString>> values;
    QStringList bindings;
};

enum class Command { Workbench, Flashlight, Apply, Check, Bench, Devices, Filters, Cache, Help, Version };

struct Options {
    Command command = Command::Workbench;
    QStringList operands;
    std::vector<FilterOption> filters;
    QStringList includeFolders;
    QStringList defines;
    DeviceChoice device;
    std::optional<QSize> size;
    /// 0 for none.
    double timeoutSeconds = 0;
    QString output;
    QString report;
    bool inPlace = false;
    bool json = false;
};

/// Takes the arguments after the program's name. Throws UsageError.
Options parseOptions(QStringList arguments);

QString usageText();

} // namespace lw
