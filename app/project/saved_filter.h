#pragma once

#include "app/project/stack_entry.h"

// A stack as one filter in the user's library.
namespace lw {

/// A value of one step, which may become a parameter of the filter.
struct FilterValue {
    size_t row = 0;
    /// A parameter's name, `maskKey` or `opacityOption`.
    QString key;
    /// What the filter calls it. No two are the same.
    QString name;
    QString value;
    /// A file, or a value that is not given. It is always a parameter, and has no default.
    bool isOpen = false;
    bool isAdjustable = false;
};

/// Of rows that all run. Those that differ from their defaults start as adjustable.
std::vector<FilterValue> valuesOfFilter(const StackEntries& entries);

struct SavedFilter {
    /// As after `-f`.
    QString id;
    QString path;
    /// By path: the filter itself, and the kernels that no file holds as they are, with their includes.
    QMap<QString, QString> texts;

    /// Those of its files that exist, with another text.
    QStringList filesInTheWay() const;
    /// Throws an Error that names the file.
    void write() const;
};

/// Writes nothing. Throws an Error for a name that cannot be used, and for a filter that would not run.
SavedFilter filterOfStack(const StackEntries& entries, const std::vector<FilterValue>& values,
                          const QString& name, const QString& help);

} // namespace lw
