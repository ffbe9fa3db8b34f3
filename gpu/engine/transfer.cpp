#include "gpu/engine/transfer.h"

#include "gpu/engine/tiling.h"

#include <cstring>

namespace lw {
namespace {

/// Calls `move` for bands of the window's rows, with their offset in the device's buffer. Small bands keep
/// little of an image on disk in memory.
void inBandsOfRows(const HostImage& image, QSize window,
                   const std::function<void(int top, int rows, size_t offset)>& move)
{
    constexpr size_t bandBytes = 16 << 20;
    const size_t pixelBytes = image.format.bytesPerPixel();
    const size_t imageRowBytes = image.format.size.width() * pixelBytes;
    const int step = int(std::max<size_t>(bandBytes / imageRowBytes, 1));
    for (int top = 0; top < window.height(); top += step) {
        const int rows = std::min(step, window.height() - top);
        move(top, rows, pixelCount({window.width(), top}) * pixelBytes);
        image.pixels->noteUse(rows * imageRowBytes);
    }
}

std::span<std::byte> pixelsAt(const HostImage& image, QPoint first, size_t count)
{
    const size_t pixelBytes = image.format.bytesPerPixel();
    return image.pixels->bytes().subspan(
        (pixelCount({image.format.size.width(), first.y()}) + first.x()) * pixelBytes, count * pixelBytes);
}

} // namespace

DeviceImage uploadWindow(Workspace& workspace, const HostImage& image, const QRect& window)
{
    const QSize size = image.format.size;
    DeviceImage target = workspace.pool.takeImage(image.format, window);
    std::vector<std::byte> gathered;
    inBandsOfRows(image, window.size(), [&](int top, int rows, size_t offset) {
        const QRect band(window.left(), (window.top() + top) % size.height(), window.width(), rows);
        const std::vector<WindowPiece> pieces = piecesOf(band, size);
        if (pieces.size() == 1 && band.width() == size.width()) {
            workspace.device.write(*target.buffer, offset,
                                   pixelsAt(image, band.topLeft(), pixelCount(band.size())));
            return;
        }
        const size_t pixelBytes = image.format.bytesPerPixel();
        gathered.resize(pixelCount(band.size()) * pixelBytes);
        for (const auto& [area, at] : pieces) {
            for (int row = 0; row < area.height(); ++row) {
                const std::span<std::byte> source =
                    pixelsAt(image, area.topLeft() + QPoint(0, row), area.width());
                std::memcpy(&gathered[(pixelCount({band.width(), at.y() + row}) + at.x()) * pixelBytes],
                            source.data(), source.size());
            }
        }
        workspace.device.write(*target.buffer, offset, gathered);
    });
    return target;
}

void download(Workspace& workspace, const DeviceImage& image, const HostImage& target, QPoint corner)
{
    const int width = image.window.width();
    std::vector<std::byte> band;
    inBandsOfRows(target, image.window.size(), [&](int top, int rows, size_t offset) {
        const QPoint first = corner + QPoint(0, top);
        if (width == target.format.size.width()) {
            workspace.device.read(*image.buffer, offset, pixelsAt(target, first, pixelCount({width, rows})));
            return;
        }
        const size_t rowBytes = size_t(width) * target.format.bytesPerPixel();
        band.resize(rows * rowBytes);
        workspace.device.read(*image.buffer, offset, band);
        for (int row = 0; row < rows; ++row)
            std::memcpy(pixelsAt(target, first + QPoint(0, row), width).data(), &band[row * rowBytes],
                        rowBytes);
    });
}

} // namespace lw
