#pragma once

#include <QStringList>

namespace lw {

/// The text from one heading to the next.
struct ManualSection {
    /// From the manual's folder, such as `docs/editor.md`.
    QString page;
    QString pageTitle;
    QString heading;
    /// Empty for the top of the page.
    QString anchor;
    QString text;
    /// The heading of the README's table that lists its page, or lists the page that does. Empty for none.
    QString task;
};

/// The README and the pages that it leads to, found from the program's own place.
class ManualIndex {
public:
    static constexpr auto frontPage = "README.md";

    ManualIndex();

    static QString pathOf(const QString& page);
    /// As GitHub makes them, so that the same links work in both.
    static QString anchorOf(const QString& heading);

    /// In the order of the README's tables, after those of no task. Empty where the manual is not installed.
    const QList<ManualSection>& sections() const { return sections_; }
    /// Those that have every word, the best first.
    QList<ManualSection> search(const QStringList& words) const;

private:
    /// Then reads the pages that its tables list. Gives all that they link to.
    QStringList readPage(const QString& page, const QString& task);

    QList<ManualSection> sections_;
};

} // namespace lw
