#include "app/files/encoders.h"
#include "gpu/base/error.h"

#include <QImage>
#include <QImageWriter>

namespace lw {

void encodeBmp(const Encoding& encoding)
{
    const ImageFormat& format = encoding.rows.packed;
    QImage image(format.size, format.isGray ? QImage::Format_Indexed8 : QImage::Format_RGB888);
    if (image.isNull())
        throw Error(qt_error_string(ENOMEM));
    for (int level = 0; level < 256 && format.isGray; ++level)
        image.setColor(level, qRgb(level, level, level));
    // Qt writes the padding of each row as it finds it.
    image.fill(0);
    for (int y = 0; y < image.height(); ++y)
        encoding.rows.packRow(y, image.scanLine(y));
    image.setDotsPerMeterX(qRound(encoding.metadata.pixelsPerMillimetre.width() * 1000));
    image.setDotsPerMeterY(qRound(encoding.metadata.pixelsPerMillimetre.height() * 1000));

    if (!QImageWriter(&encoding.file, "bmp").write(image))
        throw Error(encoding.file.errorString());
}

} // namespace lw
