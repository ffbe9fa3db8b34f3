#pragma once

#include <QString>
#include <QTemporaryDir>

#include <optional>

// What `-` stands for. Readers and writers are given paths, which the console shows as `-` again.
namespace lw {

/// A path that stands for standard input. Throws UsageError where that is a terminal.
QString standardInputPath();
/// A file with all of standard input, since readers seek. Throws like that.
QString standardInputAsFile();
bool isStandardInputAFile();

/// From when one is made, whatever the program prints goes to standard error. Throws UsageError where
/// standard output is a terminal.
class StandardOutput {
public:
    StandardOutput();
    Q_DISABLE_COPY_MOVE(StandardOutput)
    ~StandardOutput();

    int descriptor() const { return descriptor_; }
    /// For raw frames, which go straight to the descriptor.
    QString rawName() const;
    /// Where a file of any other format is written first, since writers seek.
    QString stage(const QString& suffix);
    /// Leaves nothing on the disk that would outlast the program.
    void unlinkStaged();
    /// What was staged, if anything. A reader that goes away early is no failure.
    void send();

private:
    int descriptor_ = -1;
    std::optional<QTemporaryDir> folder_;
    QFile staged_;
};

} // namespace lw
