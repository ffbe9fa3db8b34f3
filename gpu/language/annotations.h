#pragma once

#include "gpu/language/token.h"

#include <QSize>
#include <QStringList>

namespace lw {

/// `@range 0 2` has the word "range" and the text "0 2".
struct Annotation {
    QString word;
    QString text;
    Location at;

    /// The text, split at spaces and commas.
    QStringList words() const;
    /// Reads `16 8`, `16x8` or `16`, whose height is 1. Throws SourceError.
    QSize asSize() const;
    /// The place of the text among `allowed`. Throws SourceError.
    int oneOf(const QStringList& allowed) const;
};

/// What the comments say of a file, a function, an argument or a field.
class Annotations {
public:
    /// `@arg NAME` keeps the rest of its comment as its text.
    void addComment(const Comment& comment);
    void addText(const QString& text, const Location& at);
    void add(const Annotations& later);

    /// The last of that word.
    const Annotation* find(const QString& word) const;
    bool has(const QString& word) const { return find(word) != nullptr; }
    QString text(const QString& word) const { return has(word) ? find(word)->text : QString(); }
    const std::vector<Annotation>& all() const { return annotations_; }
    /// `@help`, or else the comment's own words.
    QString help() const { return has("help") ? text("help") : prose_; }
    /// What the `@arg` lines say of that argument or field.
    Annotations about(const QString& name) const;

private:
    std::vector<Annotation> annotations_;
    QString prose_;
};

/// Warns of words that look like a slip for one of ours. Others may belong to another tool.
Diagnostics findMisspeltAnnotations(const std::vector<Comment>& comments);
/// Warns of the `@arg` lines of that file which are not among those of its top level.
Diagnostics findStrayArgLines(const std::vector<Comment>& comments, const QString& file,
                              const Annotations& topLevel);

} // namespace lw
