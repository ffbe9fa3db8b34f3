#include "app/window/scope_link.h"

#include "widgets/scopes/scope_panel.h"
#include "widgets/tools/line_tools.h"
#include "widgets/viewport/viewport.h"

namespace lw {

ScopeLink::ScopeLink(ScopePanel& panel, Document& document, Viewport& viewport)
    : QObject(&panel), panel_(panel), document_(document), viewport_(viewport),
      line_(std::make_shared<LineTool>())
{
    line_->moved = [this](const QLineF&) { watch(); };
    connect(&document, &Document::changed, this, &ScopeLink::followDocument);
    connect(&viewport, &Viewport::resultSizeChanged, this, [this] {
        line_->line.reset();
        watch();
    });
    connect(&panel, &ScopePanel::kindChanged, this, &ScopeLink::watch);
    connect(&panel.form(), &RangeForm::edited, this, [this](const ViewRange& range) {
        if (panel_.form().isEnabled())
            document_.setViewRange(range);
    });
    connect(&viewport.renderer(), &Renderer::frameReady, this, [this](const Frame& frame) {
        if (frame.texture != 0)
            panel_.showRange(frame.range, frame.depth);
    });
}

void ScopeLink::setInView(bool isInView)
{
    isInView_ = isInView;
    watch();
}

void ScopeLink::followDocument()
{
    // A difference fits its own range.
    panel_.form().setEnabled(document_.pin().look != PinnedResult::Look::Difference);
    const ImageFormat& format = document_.image().image.format;
    panel_.form().showRange(document_.viewRange(), format);
    panel_.setColorsOffered(!(format.isGray && format.furtherBands > 0) && document_.viewRange().band == 0);
}

std::optional<PixelGrid> ScopeLink::gridToPlot() const
{
    constexpr int mostAlongALine = 4096;
    if (panel_.kind() == ScopePanel::Kind::Histogram)
        return std::nullopt;
    const QRectF whole({}, viewport_.transform().imageSize());
    if (panel_.kind() != ScopePanel::Kind::Profile)
        return PixelGrid::over(whole.toRect(), {320, 200});
    const auto pixelAt = [&](QPointF place) {
        return QPointF(std::clamp(std::floor(place.x()), 0.0, whole.width() - 1),
                       std::clamp(std::floor(place.y()), 0.0, whole.height() - 1));
    };
    const QPointF start = pixelAt(line_->line->p1());
    const QPointF way = pixelAt(line_->line->p2()) - start;
    const int steps = std::clamp(int(std::max(std::abs(way.x()), std::abs(way.y()))), 1, mostAlongALine);
    return PixelGrid{{start, way / steps}, {steps + 1, 1}};
}

void ScopeLink::watch()
{
    const bool isProfile = isInView_ && panel_.kind() == ScopePanel::Kind::Profile;
    line_->hint = line_->line ? QString() : tr("Drag a line to see its values.");
    viewport_.setTools(Viewport::Rank::Profile, isProfile ? Tools{line_} : Tools());
    if (isProfile && !line_->line)
        panel_.chart().setNote(line_->hint);
    if (!isInView_ || (isProfile && !line_->line))
        return viewport_.renderer().setScope(this, std::nullopt);
    const std::optional<PixelGrid> grid = gridToPlot();
    // Two of the charts ask for the same pixels.
    if (const ScopeChart* chart = &panel_.chart(); std::exchange(watched_, chart) != chart)
        viewport_.renderer().setScope(this, std::nullopt);
    viewport_.renderer().setScope(this, ScopeSetting{{grid}}, [this, grid](const ScopeResult& result) {
        if (!result.isDone())
            panel_.chart().setNote(result.failure());
        else if (!grid)
            panel_.histogram().showHistogram(result.histogram, result.format.depth);
        else if (auto* chart = qobject_cast<SampleChart*>(&panel_.chart()))
            chart->showPixels(result.pixels, *grid);
    });
}

} // namespace lw
