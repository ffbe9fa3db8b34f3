#pragma once

#include <QToolButton>

namespace lw {

/// Whether a value has keyframes, and one at the frame in view.
enum class KeyMark { None, Between, Here };

/// A small flat button whose sign is drawn in the text's colour, and so suits any theme and scale.
class GlyphButton : public QToolButton {
public:
    enum class Glyph { Reset, NoKey, BetweenKeys, Key };

    explicit GlyphButton(Glyph glyph);

    void setGlyph(Glyph glyph);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph glyph_;
};

} // namespace lw
