#include "gpu/session/jpeg_export.h"

#include "gpu/run/jpeg_pixels.h"

namespace lw {

size_t JpegExport::run(Evaluation& evaluation, int quality, std::span<std::byte> target)
{
    Device& device = evaluation.dispatcher.rig.device;
    const ImageFormat format = evaluation.format();
    const bool isPlainRgb = format.depth == Depth::UInt8 && format.channels == 4 && !format.hasAlpha &&
                            !format.isGray && evaluation.graph().image.format.furtherBands == 0;
    if (!codec_ || !isPlainRgb || !suitsJpegCodec(format.size) || !codec_->canEncode() ||
        !makeRoom(device, 3 * pixelCount(format.size)))
        return 0;
    evaluation.exportPieces([&](const DeviceImage& piece) { packRgb(evaluation.dispatcher, piece, *rgb_); });
    evaluation.verify();
    device.mark()->wait();
    const size_t length = codec_->encode(*rgb_, format.size, quality, target);
    if (length == 0)
        evaluation.tiles = 0;
    return length;
}

bool JpegExport::makeRoom(Device& device, size_t size)
{
    if (rgb_ && rgb_->size >= size)
        return true;
    // An attempt that was given up may have left work on it.
    device.finish();
    rgb_.reset();
    try {
        rgb_ = device.allocate(size);
        return true;
    } catch (const DeviceError&) {
        return false;
    }
}

} // namespace lw
