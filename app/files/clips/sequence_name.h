#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace lw {

/// A path such as `shot_%04d.exr`, with one place for a number in the name of its file.
class SequenceName {
public:
    /// Nothing for any other path, nor where a file has that very name.
    static std::optional<SequenceName> of(const QString& path);

    QString fileAt(int number) const;
    /// Of the files that exist, from the least.
    std::vector<int> numbers() const;

private:
    /// With its last slash.
    QString folder_;
    QString before_;
    QString after_;
    int digits_ = 0;
};

} // namespace lw
