#pragma once

#include "app/batch/clip_run.h"
#include "app/batch/output_plan.h"
#include "app/batch/paths.h"
#include "app/compare/image_difference.h"
#include "app/files/image_file.h"
#include "gpu/device/device_info.h"
#include "gpu/kernel/kernel.h"
#include "gpu/library/step_options.h"

#include <QMap>

namespace lw {

enum class Command {
    Workbench,
    Flashlight,
    Apply,
    Check,
    Compare,
    Test,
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
    std::vector<StoredStep> steps;
    /// Stands in place of the steps.
    QString recipe;
    /// `-I` and `-D`, which the steps have too, and the options that came without any `-f`.
    StoredStep common;
    std::optional<Depth> depth;
    DeviceChoice device;
    /// Every `--device`, for `compare` and `test`.
    QStringList deviceIds;
    /// In code values.
    double tolerance = usualTolerance;
    QString reference;
    QString junit;
    bool updates = false;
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
    FrameRange range;
    Pacing pacing;
    /// The size and layout of inputs without a header.
    QString raw;
    /// Of an output that has no suffix to tell it.
    QString format;
    QString report;
    QString trace;
    bool forgets = false;
    bool json = false;

    bool hasStack() const { return !steps.empty() || !recipe.isEmpty(); }
};

/// Takes the arguments after the program's name. Throws UsageError.
Options parseOptions(QStringList arguments);

QString usageText();

/// Every spelling that a command takes, such as `-f` and `--filter`. The workbench's word is empty.
QMap<QString, QStringList> flagsByCommand();

} // namespace lw
