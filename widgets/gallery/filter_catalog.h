#pragma once

#include "gpu/library/library.h"

#include <QObject>

namespace lw {

struct CatalogEntry {
    LibraryEntry file;
    /// Never null. One that could not be read has errors.
    KernelPtr filter;
    /// As it is shown.
    QString menu;

    /// Later ones are better.
    enum class Fit { None, Elsewhere, WithinName, Keyword, Name };
    /// Each word must be in its name, id, keywords, menu or help, in English or as they are shown.
    Fit fit(const QString& words) const;
};

/// The presets and the user's kernels, in the order of the Filters menu.
class FilterCatalog : public QObject {
    Q_OBJECT

public:
    /// Empty until the first refresh().
    const std::vector<CatalogEntry>& entries() const { return entries_; }
    static std::vector<CatalogEntry> examples();
    /// Reads the files that are new or have been written since. The others keep their KernelPtr.
    void refresh();

signals:
    void changed();

private:
    std::vector<CatalogEntry> entries_;
    /// Each file's time and size when it was read.
    QMap<QString, std::pair<qint64, qint64>> stamps_;
};

} // namespace lw
