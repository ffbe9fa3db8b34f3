#include "widgets/viewport/viewport.h"

#include "gpu/display/gl_errors.h"
#include "widgets/viewport/frame_painter.h"
#include "widgets/viewport/overlay.h"

#include <QOpenGLContext>

namespace lw {

Viewport::Viewport(QWidget* parent) : QOpenGLWidget(parent)
{
    setObjectName("viewport");
    setAccessibleName(tr("Picture"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&renderer_, &Renderer::frameReady, this, &Viewport::showFrame);
    connect(&numbers_, &PixelNumbers::changed, this, qOverload<>(&QWidget::update));
}

Viewport::~Viewport()
{
    if (context())
        context()->disconnect(this);
    releaseGl();
}

void Viewport::setScene(const Scene& scene)
{
    if (scene == scene_)
        return;
    const QSize before = transform_.imageSize();
    if (!scene.hasSourceOf(scene_)) {
        transform_.setImageSize(scene.image.format.size);
        if (!isNavigable_)
            transform_.fit();
    }
    scene_ = scene;
    if (scene.resultSize.isValid())
        transform_.resizeImage(scene.resultSize);
    if (transform_.imageSize() != before)
        emit resultSizeChanged();
    requested_.reset();
    requestFrame();
}

void Viewport::setColorTable(const std::optional<ColorTable>& table)
{
    colorTable_ = table;
    isColorTableLoaded_ = false;
    update();
}

void Viewport::setPoints(const std::vector<Point>& points)
{
    const bool hadHandles = points_.size() > 1;
    points_ = points;
    if (activePoint_ >= points_.size())
        activePoint_ = 0;
    if (points_.empty() && isFollowing_)
        setFollowing(false);
    if (hadHandles || points_.size() > 1)
        update();
}

void Viewport::setTools(Rank rank, const Tools& tools)
{
    if (!std::exchange(tools_[rank], tools).empty() || !tools.empty())
        update();
}

void Viewport::dropToolDrag()
{
    if (std::exchange(draggedTool_, nullptr))
        drag_ = Drag::None;
}

void Viewport::markFound(const QRectF& pixels)
{
    found_ = pixels;
    update();
}

void Viewport::showFound(const QRectF& pixels)
{
    constexpr double leastSide = 12;
    markFound(pixels);
    const QRectF place = imageToScreen().mapRect(pixels);
    const double side = std::max(place.width(), place.height());
    if (pixels.isEmpty() || (side >= leastSide && QRectF(rect()).contains(place.center())))
        return;
    // One pixel is best seen with its surroundings.
    const double closer = std::min(transform_.zoom() * 3 * leastSide / side, 4.0);
    transform_.centreOn(pixels.center(),
                        side < leastSide ? std::max(transform_.zoom(), closer) : transform_.zoom());
    requestFrame();
}

void Viewport::setPickedPixel(std::optional<QPoint> pixel)
{
    if (std::exchange(pickedPixel_, pixel) != pixel)
        update();
}

void Viewport::setFaultyPixels(const QList<QRect>& pixels)
{
    faultyPixels_ = pixels;
    update();
}

void Viewport::setHeatCover(const HeatCover& cover)
{
    if (!std::exchange(heatCover_, cover).isNull() || !cover.isNull())
        update();
}

void Viewport::setHint(const QString& hint)
{
    hint_ = hint;
    update();
}

void Viewport::setCaption(const QString& caption)
{
    if (std::exchange(caption_, caption) != caption)
        update();
}

Viewport::Outlook Viewport::outlook() const
{
    if (transform_.isFitted())
        return {.split = split_};
    return {transform_.zoom(), transform_.toImage(transform_.screenCentre()), split_};
}

void Viewport::setOutlook(const Outlook& outlook)
{
    if (outlook.zoom)
        transform_.centreOn(outlook.centre, *outlook.zoom);
    else
        transform_.fit(1);
    split_ = outlook.split;
    emit splitChanged(split_.has_value());
    requestFrame();
    update();
}

void Viewport::setSplit(bool isSplit)
{
    split_ = isSplit ? std::optional(0.5) : std::nullopt;
    requestFrame();
    update();
}

void Viewport::fit()
{
    transform_.fit();
    requestFrame();
}

void Viewport::zoomTo(double zoom)
{
    transform_.zoomTo(zoom, transform_.screenCentre());
    requestFrame();
}

void Viewport::showPixel(QPoint pixel)
{
    constexpr double leastZoom = 8;
    transform_.centreOn(QPointF(pixel) + QPointF(0.5, 0.5), std::max(transform_.zoom(), leastZoom));
    requestFrame();
}

/// Qt calls this again with a new context whenever the widget moves to another window.
void Viewport::initializeGL()
{
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseGl);
    reportGlErrors();
    painter_ = std::make_unique<FramePainter>();
    isColorTableLoaded_ = false;
    if (!renderer_.attach(context()))
        failure_ = tr("OpenGL refused a second context, which the picture needs.");
}

void Viewport::releaseGl()
{
    renderer_.detach();
    shown_ = {};
    makeCurrent();
    painter_.reset();
    doneCurrent();
}

void Viewport::resizeGL(int, int)
{
    transform_.setScreenSize(screenSize());
    requestFrame();
}

void Viewport::paintGL()
{
    constexpr double checkSize = 8;
    painter_->clear(isNavigable_ ? QColor(44, 45, 48) : QColor(Qt::black));
    if (colorTable_ && shown_.texture != 0 && shown_.imageId == scene_.imageId()) {
        if (!std::exchange(isColorTableLoaded_, true))
            painter_->setColorTable(*colorTable_);
        // While a result of another size is on its way, this one stays where it was.
        ViewTransform own = transform_;
        if (shown_.resultSize.isValid())
            own.resizeImage(shown_.resultSize);
        painter_->draw(shown_, own.placeOf(shown_.view), screenSize(), checkSize * devicePixelRatioF());
        renderer_.noteFrameDrawn();
    }
    const Overlay marks = overlay();
    const Tools all = tools();
    if (marks.isEmpty() && all.empty() && numbers_.isEmpty() && heatCover_.isNull())
        return;
    QPainter painter(this);
    if (heatCover_.isNull())
        numbers_.paint(painter, imageToScreen());
    else
        heatCover_.paint(painter, rect(), imageToScreen());
    for (const std::shared_ptr<Tool>& tool : all)
        tool->paint(painter, mouse_);
    marks.paint(painter, rect());
}

void Viewport::showFrame(const Frame& frame)
{
    if (frame.texture != 0)
        shown_ = frame;
    // What stands in for a stack that failed may be of another size than was planned for.
    if (frame.texture != 0 && frame.isStale && frame.resultSize.isValid() &&
        frame.resultSize != transform_.imageSize()) {
        transform_.resizeImage(frame.resultSize);
        emit resultSizeChanged();
        requestFrame();
    }
    failure_ = frame.isStale ? frame.reply.failure() : QString();
    update();
}

void Viewport::requestFrame()
{
    if (scene_.image.isNull() || !painter_)
        return;
    const View view = transform_.view(split_.value_or(0) * screenSize().width());
    const std::optional<View> before = std::exchange(requested_, view);
    if (before == view)
        return;
    renderer_.request(scene_, view);
    numbers_.follow(transform_, view, devicePixelRatioF());
    // Until the new frame is there, the old one moves with the hand.
    if (before)
        update();
    emit zoomChanged(view.zoom);
}

Overlay Viewport::overlay() const
{
    Overlay marks{.hint = isFollowing_ && isNavigable_ ? tr("Following the mouse. A or Esc stops.") : hint_};
    if (shown_.texture == 0 || shown_.imageId != scene_.imageId())
        marks.message = failure_.isEmpty() ? tr("Working on the first picture...") : failure_;
    else if (!failure_.isEmpty())
        marks.warning = tr("Stale picture. The log says why.");
    marks.caption = caption_;
    if (!heatCover_.isNull())
        marks.caption = (caption_ + '\n' + tr("Black is equal, and yellow differs most")).trimmed();
    marks.isPinned = !scene_.pinned.isNull();
    if (!shown_.range.isPlain() && heatCover_.isNull())
        marks.legend = {shown_.range, shown_.depth};
    if (!found_.isEmpty())
        marks.found = imageToScreen().mapRect(found_);
    if (const Tools all = tools(); !all.empty() && !all.front()->hint.isEmpty())
        marks.hint = drag_ == Drag::None ? all.front()->hint : QString();
    if (pickedPixel_) {
        marks.pick = placeOf({*pickedPixel_, *pickedPixel_});
        if (!isFollowing_)
            marks.hint =
                points_.empty() ? QString() : tr("Click to inspect. Shift and drag moves the point.");
    }
    for (const QRect& pixels : faultyPixels_)
        marks.faults.push_back(placeOf(pixels));
    if (split_)
        marks.split = *split_ * width();
    // A single point goes wherever the mouse is, and needs no handle to hide the picture.
    for (size_t index = 0; points_.size() > 1 && index < points_.size(); ++index)
        marks.handles.push_back({points_[index].label, positionOf(points_[index]), index == activePoint_});
    return marks;
}

} // namespace lw
