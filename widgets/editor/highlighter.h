#pragma once

#include "widgets/editor/vocabulary.h"

#include <QByteArray>

namespace lw {

/// The values are Scintilla's style numbers.
enum class CodeStyle : char {
    Plain,
    Keyword,
    Type,
    BuiltIn,
    Number,
    String,
    Directive,
    LineComment,
    BlockComment,
    Annotation,
    AnnotationValue,
};

constexpr bool isCommentStyle(CodeStyle style)
{
    return style >= CodeStyle::LineComment;
}

/// Bytes of non-ASCII characters count, so that a word never ends inside a character.
bool isWordByte(char byte);

/// A CodeStyle for each byte of a line of UTF-8. Its newline is a BlockComment if one stays open.
QByteArray highlightLine(const QByteArray& line, bool startsInComment, KernelLanguage language);

} // namespace lw
