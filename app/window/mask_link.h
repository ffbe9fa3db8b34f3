#pragma once

#include "app/window/scene_link.h"
#include "widgets/viewport/tool.h"

namespace lw {

class BrushTool;
class EllipseTool;
class LineTool;
class MaskBar;

/// Draws the selected step's mask, or another of its pictures. The drawing is a value of the step, so it is
/// undone and stored like any other.
class MaskLink : public QObject {
    Q_OBJECT

public:
    MaskLink(Document& document, SceneLink& sceneLink, Viewport& viewport, MaskBar& bar);

    /// `maskKey`, or a picture's name. Any other value that it has gives way with the first shape.
    void start(const QString& key);
    void stop();

private:
    void begin(const QString& key);
    void offerBrush();
    Drawing drawing() const;
    /// Null for none.
    MaskShape* currentIn(Drawing& shapes) const;
    /// Of the current shape, or of a new one at the end.
    void change(bool addsShape, const std::function<void(MaskShape&)>& edit);
    void store(const Drawing& shapes);

    void followDocument();
    void update();
    std::shared_ptr<Tool> toolFor(const MaskShape* shape);
    void chooseTool();
    void paint(const QPolygonF& stroke, bool isNew);
    void takeRange(const std::array<double, 4>& pixel);
    void resizeRange(MaskShape& shape) const;
    QTransform percentToPixels() const;

    Document& document_;
    SceneLink& sceneLink_;
    Viewport& viewport_;
    MaskBar& bar_;
    /// Empty while nothing is being drawn.
    QString key_;
    int stepId_ = 0;
    /// The step that was last seen selected.
    int seenId_ = 0;
    int current_ = -1;
    /// The view's, as it was without the mask in red.
    Levels levels_;
    std::shared_ptr<BrushTool> brush_;
    std::shared_ptr<LineTool> line_;
    std::shared_ptr<EllipseTool> ellipse_;
};

} // namespace lw
