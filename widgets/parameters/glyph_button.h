#pragma once

#include <QToolButton>

namespace lw {

/// A small flat button whose sign is drawn in the text's colour, and so suits any theme and scale.
class GlyphButton : public QToolButton {
public:
    /// Play shows as pause while the button is checked.
    enum class Glyph { Reset, Play };

    explicit GlyphButton(Glyph glyph);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph glyph_;
};

} // namespace lw
