#include "gpu/engine/resample.h"

#include <cmath>

namespace lw {
namespace {

struct ResampleTarget {
    Buffer& buffer;
    Depth depth;
    View view;
    std::array<qint32, 2> columns;
    bool forDisplay;
};

void resample(Workspace& workspace, const DeviceImage& image, const ResampleTarget& target)
{
    const View& view = target.view;
    const QRect area(target.columns[0], 0, target.columns[1] - target.columns[0], view.frameSize.height());
    if (area.isEmpty())
        return;
    Program& program = workspace.ownProgram("resample.cl", {"lw_resample"});
    workspace.inBands(area, 4, true, [&](const QRect& band) {
        Workspace::launchOver(program, 0, band.size(),
                              {image.buffer.get(), byValue(image.format.size),
                               byValue(qint32(image.format.depth)), &target.buffer, byValue(view.frameSize),
                               byValue(qint32(target.depth)),
                               byValue(std::array{float(view.origin.x()), float(view.origin.y())}),
                               byValue(float(1 / view.zoom)), byValue(band),
                               byValue<qint32>(target.forDisplay), byValue<qint32>(image.format.isLinear)});
    });
}

} // namespace

QSize reducedSize(QSize size, double scale)
{
    return {int(std::ceil(size.width() * scale)), int(std::ceil(size.height() * scale))};
}

DeviceImage reduce(Workspace& workspace, const DeviceImage& image, double scale)
{
    ImageFormat format = image.format;
    format.size = reducedSize(format.size, scale);
    DeviceImage reduced = workspace.pool.takeImage(format);
    resample(workspace, image,
             {*reduced.buffer, format.depth, {format.size, {}, scale}, {0, format.size.width()}, false});
    return reduced;
}

void drawView(Workspace& workspace, const DeviceImage& image, double scale, const View& view, int left,
              int right, Buffer& frame)
{
    resample(
        workspace, image,
        {frame, Depth::UInt8, {view.frameSize, view.origin * scale, view.zoom / scale}, {left, right}, true});
}

} // namespace lw
