#pragma once

#include "gpu/display/renderer.h"
#include "widgets/viewport/color_table.h"
#include "widgets/viewport/heat_cover.h"
#include "widgets/viewport/pixel_numbers.h"
#include "widgets/viewport/tool.h"

#include <QOpenGLWidget>

namespace lw {

class FramePainter;
struct Overlay;

/// Shows a scene, lets the user move about in it, and drags its points.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    /// In image pixels, whose centres are integers.
    struct Point {
        QString name;
        QPointF at;
        QString label;
    };

    /// Of tools, in the order in which they are offered a press.
    enum class Rank { Eyedropper, Mask, Profile, Handles };

    /// How the user is looking at an image.
    struct Outlook {
        /// Nothing where it is fitted.
        std::optional<double> zoom;
        QPointF centre;
        std::optional<double> split;
    };

    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    Renderer& renderer() { return renderer_; }
    const ViewTransform& transform() const { return transform_; }

    void setScene(const Scene& scene);
    /// While there is none the picture is held back, so that it never shows in the wrong colours.
    void setColorTable(const std::optional<ColorTable>& table);
    bool hasColorTable() const { return colorTable_.has_value(); }
    void setPoints(const std::vector<Point>& points);
    void setTools(Rank rank, const Tools& tools);
    /// For when what a tool was about has gone.
    void dropToolDrag();
    /// Frames these pixels. Empty for none.
    void markFound(const QRectF& pixels);
    /// The same, and brings them into view.
    void showFound(const QRectF& pixels);
    /// The last that had a picture.
    const Frame& shownFrame() const { return shown_; }
    const PixelNumbers& numbers() const { return numbers_; }
    /// While there is one, the left button and the arrow keys move it rather than a point.
    void setPickedPixel(std::optional<QPoint> pixel);
    /// Where a checked run found faults.
    void setFaultyPixels(const QList<QRect>& pixels);
    /// In place of the picture; a null one for none.
    void setHeatCover(const HeatCover& cover);
    /// Stays until a point is first moved.
    void setHint(const QString& hint);
    /// Says what is shown, where that is not the whole result.
    void setCaption(const QString& caption);
    const QString& caption() const { return caption_; }
    void setSplit(bool isSplit);
    Outlook outlook() const;
    void setOutlook(const Outlook& outlook);
    /// Without it the image always fills the viewport.
    void setNavigable(bool isNavigable) { isNavigable_ = isNavigable; }
    bool isFollowing() const { return isFollowing_; }

    void fit();
    /// 1 is an image pixel for each device pixel.
    void zoomTo(double zoom);
    /// Brings it to the middle, large enough to be seen.
    void showPixel(QPoint pixel);

    QSize sizeHint() const override { return {600, 600}; }
    QSize minimumSizeHint() const override { return {160, 120}; }

public slots:
    /// Named as those of text fields, for the Edit menu.
    void copy() { emit copyWanted(); }
    void paste() { emit pasteWanted(); }

signals:
    void copyWanted();
    void pasteWanted();
    /// By Esc.
    void cancelled();
    void splitChanged(bool isSplit);
    void pointMoved(const QString& name, QPointF at);
    /// Also without a picked pixel, by a click with Ctrl.
    void pixelPicked(QPoint pixel);
    /// By the left button, where that neither worked anything nor panned.
    void clicked(QPoint pixel);
    void zoomChanged(double zoom);
    void resultSizeChanged();
    /// Nothing where the cursor has left the image.
    void hovered(std::optional<QPoint> pixel);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Drag { None, Tool, Point, Pick, Pan, Split };

    void releaseGl();
    void showFrame(const Frame& frame);
    void requestFrame();
    Overlay overlay() const;
    QSize screenSize() const { return size() * devicePixelRatioF(); }

    QTransform imageToScreen() const;
    /// Each knows where the picture is now.
    Tools tools() const;
    std::shared_ptr<Tool> toolAt(QPointF position) const;
    Drag dragAt(QPointF position, Qt::MouseButton button, Qt::KeyboardModifiers keys) const;
    std::optional<QPoint> pixelAt(QPointF position) const;
    QRectF placeOf(const QRect& pixels) const;
    QPointF imagePointAt(QPointF position) const;
    QPointF positionOf(const Point& point) const;
    void moveActivePoint(QPointF at);
    void nudge(QPoint direction, bool isFar);
    void setFollowing(bool isFollowing);
    void hover(std::optional<QPointF> position);

    Renderer renderer_;
    PixelNumbers numbers_{renderer_};
    std::unique_ptr<FramePainter> painter_;
    Scene scene_;
    std::optional<ColorTable> colorTable_ = ColorTable();
    bool isColorTableLoaded_ = false;
    ViewTransform transform_;
    std::optional<View> requested_;
    Frame shown_;
    QString failure_;
    QString hint_;
    QString caption_;

    std::map<Rank, Tools> tools_;
    std::shared_ptr<Tool> draggedTool_;
    std::optional<QPointF> mouse_;
    QRectF found_;
    HeatCover heatCover_;
    std::vector<Point> points_;
    size_t activePoint_ = 0;
    std::optional<QPoint> pickedPixel_;
    QList<QRect> faultyPixels_;
    /// As a share of the width.
    std::optional<double> split_;
    Drag drag_ = Drag::None;
    QPointF pressPosition_;
    QPointF lastPosition_;
    bool isFollowing_ = false;
    bool isSpaceDown_ = false;
    bool isNavigable_ = true;
};

} // namespace lw
