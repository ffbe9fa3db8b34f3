#pragma once

#include "app/files/image_file.h"
#include "app/files/row_packer.h"

#include <QFileDevice>

// Each encoder is given only what its format can hold. Errors give the cause alone, and saveImage()
// adds the file's name.
namespace lw {

struct Encoding {
    RowPacker rows;
    ImageMetadata metadata;
    QFileDevice& file;
    SaveOptions options;
    FileProgress& progress;

    void write(const QByteArray& bytes) const
    {
        if (file.write(bytes) != bytes.size())
            throw Error(file.errorString());
    }
};

void encodePng(const Encoding& encoding);
void encodeJpeg(const Encoding& encoding);
void encodeTiff(const Encoding& encoding);
void encodeWebp(const Encoding& encoding);
void encodeBmp(const Encoding& encoding);
/// PGM, PPM or PFM, as the rows' channels and depth call for.
void encodeNetpbm(const Encoding& encoding);
void encodePbm(const Encoding& encoding);

} // namespace lw
