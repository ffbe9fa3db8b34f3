#pragma once

#include "app/window/scene_link.h"
#include "widgets/viewport/tool.h"

namespace lw {

class CircleTool;
class LineTool;
class ParameterPanel;
class RectangleBar;
class RectangleTool;

/// Puts the selected step's rectangles, circles and angles on the picture, lends its colours an eyedropper
/// and its curves a histogram, and writes what is done with them back into the document.
class HandleLink : public QObject {
    Q_OBJECT

public:
    HandleLink(Document& document, SceneLink& sceneLink, Viewport& viewport, ParameterPanel& parameters,
               RectangleBar& bar);

private:
    void followSelection();
    void update();
    std::shared_ptr<Tool> rectangleFor(const Parameter& parameter);
    std::shared_ptr<Tool> circleFor(const Parameter& parameter);
    std::shared_ptr<Tool> angleFor(const Parameter& parameter);
    void watchTones(bool isWanted);
    void startEyedropper(const QString& name);
    void takeColor(const Parameter& parameter, const std::array<double, 4>& pixel);
    void makeNeutral(const Parameter& parameter, const std::array<double, 4>& pixel);
    void stopEyedropper();
    void setAmount(const QString& name, double amount);

    Document& document_;
    SceneLink& sceneLink_;
    Viewport& viewport_;
    ParameterPanel& parameters_;
    RectangleBar& bar_;
    std::shared_ptr<RectangleTool> rectangle_;
    std::shared_ptr<LineTool> line_;
    /// The selected step, and whether it was a preview, when they were last seen.
    std::pair<int, bool> step_;
    /// A step that cuts its rectangle out gives way to its input.
    bool isAdjusting_ = false;
    QObject eyedropper_;
};

} // namespace lw
