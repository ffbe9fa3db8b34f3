#include "app/files/read/decoders.h"

#include <QRegularExpression>
#include <QtEndian>

#include <csetjmp>
#include <netpbm/pam.h>

namespace lw {
namespace {

/// libnetpbm reports a failure by a message and a long jump, which `call` must be fit for.
void callNetpbm(const std::function<void()>& call)
{
    static QString complaint;
    pm_setusererrormsgfn([](const char* message) { complaint = QString::fromUtf8(message).simplified(); });
    std::jmp_buf failure;
    if (setjmp(failure) != 0) {
        if (complaint.endsWith('.'))
            complaint.chop(1);
        throw damagedFile(complaint);
    }
    pm_setjmpbuf(&failure);
    call();
}

struct NetpbmFile {
    QByteArray text;
    std::unique_ptr<FILE, int (*)(FILE*)> stream{nullptr, std::fclose};
    pam header = {};
    std::unique_ptr<tuple, void (*)(void*)> row{nullptr, pm_freerow};
};

/// A negative `end` stands for that of the file.
void noteWhatFollows(Picture& picture, QFile& file, qint64 end)
{
    const QByteArray trailer = end >= 0 && file.seek(end) ? file.read(1 << 20) : QByteArray();
    if (trailer.trimmed().startsWith('P'))
        picture.warnings << Tr::tr("The file has further pictures. The first was used.");
    noteTrailer(picture, trailer);
}

Picture openNetpbm(const InputFile& input)
{
    const auto file = std::make_shared<NetpbmFile>();
    const bool isBinary = input.start[1] >= '4';
    // libnetpbm wants a space after the last number, where people leave none.
    if (!isBinary)
        file->text = input.file.readAll() + '\n';
    file->stream.reset(isBinary ? std::fopen(input.path.data(), "rbe")
                                : fmemopen(file->text.data(), file->text.size(), "rb"));
    if (!file->stream)
        throw Error(qt_error_string(errno));
    pam& header = file->header;
    callNetpbm([&] { pnm_readpaminit(file->stream.get(), &header, PAM_STRUCT_SIZE(tuple_type)); });
    const QSize size = checkedImageSize(header.width, header.height);
    const qint64 headerBytes = std::ftell(file->stream.get());
    const double samples = double(size.width()) * size.height() * header.depth;
    if (double(input.file.size() - headerBytes) < (header.format == RPBM_FORMAT ? samples / 8 : samples))
        throw endsBeforeLastPixel();
    callNetpbm([&] { file->row.reset(pnm_allocpamrow(&header)); });

    const bool isDeep = header.maxval > 255;
    const bool isBitmap = PAM_FORMAT_TYPE(header.format) == PBM_TYPE;
    Picture picture{.range = std::pair(0, header.maxval),
                    .metadata = {.format = header.format == PAM_FORMAT ? ""
                                           : isBitmap                  ? "PBM"
                                                                       : "PNM"}};
    picture.pixels = imageOfRows(size, int(header.depth), VIPS_FORMAT_USHORT, [file](int, void* row) {
        callNetpbm([&] { pnm_readpamrow(&file->header, file->row.get()); });
        auto* target = static_cast<quint16*>(row);
        for (const tuple pixel : std::span(file->row.get(), file->header.width))
            target = std::copy_n(pixel, file->header.depth, target);
    });
    if (!isBitmap && header.maxval != 255 && header.maxval != 65535)
        picture.noteStretchedSamples(header.maxval);
    if (!isDeep)
        picture.pixels = picture.pixels.cast(VIPS_FORMAT_UCHAR);
    if (QByteArray(header.tuple_type).endsWith("_ALPHA"))
        picture.takeLastBandAsAlpha();
    if (QByteArray(header.tuple_type).startsWith("RGB"))
        picture.colors = 3;

    input.file.seek(0);
    for (const QByteArray& line : input.file.read(headerBytes).split('\n')) {
        if (line.contains('#'))
            picture.metadata.blocks.push_back({"#", line.mid(line.indexOf('#') + 1)});
    }
    const qint64 rowBytes = header.format == RPBM_FORMAT
                                ? (size.width() + 7) / 8
                                : qint64(size.width()) * header.depth * (isDeep ? 2 : 1);
    static const QRegularExpression nextHeader(R"(^[^#\n]*?\KP\d)", QRegularExpression::MultilineOption);
    const qint64 end = isBinary ? headerBytes + rowBytes * size.height()
                                : QString::fromLatin1(file->text).indexOf(nextHeader, headerBytes);
    noteWhatFollows(picture, input.file, end);
    return picture;
}

QRegularExpressionMatch pfmHeaderOf(const InputFile& input)
{
    static const QRegularExpression header(R"(^P(f|F4?)\s+(\d+)\s+(\d+)\s+(\S+)(\r\n|\s))");
    return header.match(QString::fromLatin1(input.start));
}

/// libnetpbm has no PFM, and libvips reads it upside down.
Picture openPfm(const InputFile& input)
{
    const QRegularExpressionMatch header = pfmHeaderOf(input);
    const QSize size = checkedImageSize(header.captured(2).toLongLong(), header.captured(3).toLongLong());
    const int bands = header.captured(1) == "f" ? 1 : header.captured(1) == "F" ? 3 : 4;
    const qint64 count = qint64(size.width()) * bands;
    const qint64 end = header.capturedEnd() + 4 * count * size.height();
    if (input.file.size() < end)
        throw endsBeforeLastPixel();
    const bool isBigEndian = header.captured(4).toDouble() > 0;
    Picture picture{.metadata = {.format = bands == 4 ? "" : "PFM"}};
    picture.pixels = imageOfRows(size, bands, VIPS_FORMAT_FLOAT, [=, &file = input.file](int y, void* row) {
        if (!file.seek(end - 4 * count * (y + 1)) ||
            file.read(static_cast<char*>(row), 4 * count) != 4 * count)
            throw endsBeforeLastPixel();
        isBigEndian ? qFromBigEndian<quint32>(row, count, row) : qFromLittleEndian<quint32>(row, count, row);
    });
    picture.takeLastBandAsAlpha();
    noteWhatFollows(picture, input.file, end);
    return picture;
}

} // namespace

const Decoder netpbmDecoder = {[](const InputFile& input) {
                                   static const QRegularExpression start(R"(^(P[1-6]\s*[#\d]|P7\s+[#A-Z]))");
                                   return QString::fromLatin1(input.start).contains(start);
                               },
                               openNetpbm};
const Decoder pfmDecoder = {[](const InputFile& input) { return pfmHeaderOf(input).hasMatch(); }, openPfm};

} // namespace lw
