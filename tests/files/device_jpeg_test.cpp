#include "gpu/device/jpeg_codec.h"
#include "gpu/session/session.h"
#include "tests/files/exiftool.h"
#include "tests/files/image_fixture.h"
#include "tests/support/worker_fixture.h"

#include <QImageWriter>
#include <QRandomGenerator>

#include <cstdio>
#include <jpeglib.h>

namespace lw {
namespace {

/// Just large enough for a device's codec, and no multiple of a block.
constexpr QSize photoSize(2311, 1777);
constexpr std::array chromaSteps = {QSize(1, 1), QSize(2, 1), QSize(2, 2)};

/// Ramps, hard edges of colour, and some grain.
QByteArray photoJpeg(QSize chromaStep, int restartInterval = 0, QSize size = photoSize)
{
    jpeg_error_mgr errors = {};
    jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    unsigned char* bytes = nullptr;
    unsigned long length = 0;
    jpeg_mem_dest(&jpeg, &bytes, &length);
    jpeg.image_width = size.width();
    jpeg.image_height = size.height();
    jpeg.input_components = 3;
    jpeg.in_color_space = JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 92, TRUE);
    jpeg.comp_info[0].h_samp_factor = chromaStep.width();
    jpeg.comp_info[0].v_samp_factor = chromaStep.height();
    jpeg.restart_interval = restartInterval;
    jpeg_start_compress(&jpeg, TRUE);
    std::vector<JSAMPLE> row(3 * size_t(size.width()));
    for (int y = 0; y < size.height(); ++y) {
        JSAMPLE* sample = row.data();
        for (int x = 0; x < size.width(); ++x) {
            *sample++ = JSAMPLE(x / 3 + y / 5);
            *sample++ = JSAMPLE(y / 8 + x * y % 13);
            *sample++ = (x / 37 + y / 29) % 2 == 0 ? 0 : 255;
        }
        sample = row.data();
        jpeg_write_scanlines(&jpeg, &sample, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    QByteArray file(reinterpret_cast<const char*>(bytes), qsizetype(length));
    std::free(bytes);
    return file;
}

LoadedImage loadAs(const QString& path, JpegForm form)
{
    return loadImage(path, nullptr, {.jpegForm = form});
}

bool haveSamePixels(const HostImage& first, const HostImage& second)
{
    return first.format.size == second.format.size &&
           std::memcmp(first.bytes().data(), second.bytes().data(), first.bytes().size()) == 0;
}

/// The largest and the mean, over the colours.
std::pair<int, double> differenceOf(const HostImage& first, const HostImage& second)
{
    const quint8* other = second.samples<quint8>().data();
    int largest = 0;
    double sum = 0;
    for (const quint8 sample : first.samples<quint8>()) {
        const int difference = std::abs(sample - *other++);
        largest = difference > largest ? difference : largest;
        sum += difference;
    }
    return {largest, sum / 3 / double(pixelCount(first.format.size))};
}

using JpegsForDevices = ImageFiles;

TEST_F(JpegsForDevices, HoldTheFilesPixelsAndNoMetadata)
{
    for (const QSize step : chromaSteps) {
        const QByteArray plain = photoJpeg(step, step.height() == 1 ? 7 : 0);
        write("a.jpg", plain.left(2) + QByteArray("\xff\xfe\0\x08secret", 10) + plain.mid(2) + "trailer");
        const HostImage image = loadImage(path("a.jpg")).image;
        ASSERT_TRUE(image.jpeg.memory);
        EXPECT_EQ(image.jpeg.chromaStep, step);
        EXPECT_FALSE(image.jpeg.isAlone);
        const QByteArray bare = QByteArrayView(image.jpeg.bytes()).toByteArray();
        EXPECT_FALSE(bare.contains("secret") || bare.contains("trailer"));
        EXPECT_TRUE(haveSamePixels(loadImage(write("bare.jpg", bare)).image, image));
    }
}

TEST_F(JpegsForDevices, OtherKindsAreDecodedAtOnce)
{
    const QImage photo = QImage::fromData(photoJpeg({2, 2}));
    QImageWriter progressive(path("progressive.jpg"));
    progressive.setProgressiveScanWrite(true);
    ASSERT_TRUE(progressive.write(photo));
    progressive.device()->close();
    ASSERT_TRUE(photo.convertToFormat(QImage::Format_Grayscale8).save(path("grey.jpg")));
    write("small.jpg", photoJpeg({2, 2}, 0, {301, 203}));
    write("411.jpg", photoJpeg({4, 1}));
    for (const char* name : {"progressive.jpg", "grey.jpg", "small.jpg", "411.jpg"}) {
        const HostImage image = loadAs(path(name), JpegForm::Coded).image;
        EXPECT_FALSE(image.jpeg.memory) << name;
        EXPECT_TRUE(haveSamePixels(image, loadAs(path(name), JpegForm::Pixels).image)) << name;
    }
}

TEST_F(JpegsForDevices, DamageIsRefusedAsOnTheCpu)
{
    QRandomGenerator random(5);
    int refused = 0;
    for (const int restartInterval : {0, 40}) {
        const QByteArray sound = photoJpeg({2, 2}, restartInterval);
        for (int trial = 0; trial < 16; ++trial) {
            QByteArray file = sound;
            const int at = random.bounded(trial % 4 == 0 ? 620 : int(file.size()));
            if (trial % 4 < 2)
                file[at] = char(~file[at]);
            else
                file.remove(at, trial % 4 == 2 ? 300 : file.size());
            write("a.jpg", file);
            const auto verdictAs = [&](JpegForm form) {
                QStringList warnings;
                const QString failure = failureOf([&] { warnings = loadAs(path("a.jpg"), form).warnings; });
                return failure + warnings.join('\n');
            };
            const QString verdict = verdictAs(JpegForm::Pixels);
            EXPECT_EQ(verdictAs(JpegForm::Coded), verdict) << at;
            refused += verdict.contains("damaged") ? 1 : 0;
        }
    }
    EXPECT_GE(refused, 16);
}

TEST_F(JpegsForDevices, OneThatIsAloneIsSavedWithItsMetadata)
{
    write("a.jpg", photoJpeg({2, 2}));
    writeTags(path("a.jpg"), {"-EXIF:Artist=Ada", "-XMP:Rating=4", "-GPSLatitude=48"});
    const LoadedImage coded = loadAs(path("a.jpg"), JpegForm::Coded);
    ASSERT_TRUE(coded.image.jpeg.isAlone);
    saveImage(path("b.jpg"), coded.image, coded.metadata.get());
    EXPECT_TRUE(haveSamePixels(loadImage(path("b.jpg")).image, loadImage(path("a.jpg")).image));
    const QMap<QString, QString> tags = tagsOf(path("b.jpg"));
    EXPECT_EQ(tags["EXIF:Artist"], "Ada");
    EXPECT_EQ(tags["XMP:Rating"], "4");
    EXPECT_FALSE(tags.contains("EXIF:GPSLatitude"));

    EXPECT_EQ(jpegQualityFor(path("b.JPEG"), coded.metadata.get(), {.quality = 70}), 70);
    EXPECT_EQ(jpegQualityFor(path("b.png"), coded.metadata.get(), {}), 0);
    EXPECT_THAT(failureOf([&] { saveImage(path("b.png"), coded.image, nullptr); }), Mentions("format"));
}

/// Plays a device's codec with libjpeg's planes. Its "files" are the bare RGB that it was given.
class PlayedJpegCodec final : public JpegCodec {
public:
    PlayedJpegCodec(Device& device, bool works) : device_(device), works_(works) {}

    size_t picturesAtOnce() const override { return 2; }
    bool canEncode() override { return true; }

    std::future<std::vector<bool>> decode(std::vector<Decoding> pictures) override
    {
        return std::async(std::launch::deferred, [this, pictures] {
            for (const Decoding& each : pictures)
                device_.write(*each.planes, 0, std::as_bytes(std::span<const JSAMPLE>(planesOf(each))));
            return std::vector<bool>(pictures.size(), works_);
        });
    }

    size_t encode(const Buffer& rgb, QSize size, int, std::span<std::byte> target) override
    {
        device_.read(rgb, 0, target.first(3 * pixelCount(size)));
        return works_ ? 3 * pixelCount(size) : 0;
    }

private:
    static std::vector<JSAMPLE> planesOf(const Decoding& picture)
    {
        jpeg_error_mgr errors = {};
        jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors)};
        jpeg_create_decompress(&jpeg);
        jpeg_mem_src(&jpeg, reinterpret_cast<const JOCTET*>(picture.jpeg.bytes().data()), picture.jpeg.size);
        jpeg_read_header(&jpeg, TRUE);
        jpeg.out_color_space = JCS_YCbCr;
        jpeg.do_fancy_upsampling = FALSE;
        jpeg_start_decompress(&jpeg);
        std::vector<JSAMPLE> planes(picture.layout.byteCount());
        std::vector<JSAMPLE> room(3 * size_t(jpeg.output_width));
        JSAMPLE* row = room.data();
        for (size_t y = 0; y < jpeg.output_height; ++y) {
            jpeg_read_scanlines(&jpeg, &row, 1);
            for (size_t plane = 0; plane < 3; ++plane) {
                const QSize step = plane == 0 ? QSize(1, 1) : picture.jpeg.chromaStep;
                JSAMPLE* target = &planes[plane * picture.layout.planeBytes() +
                                          y / step.height() * picture.layout.rowBytes()];
                for (size_t x = 0, across = step.width(); x < jpeg.output_width; x += across)
                    *target++ = row[3 * x + plane];
            }
        }
        jpeg_destroy_decompress(&jpeg);
        return planes;
    }

    Device& device_;
    bool works_;
};

class JpegsOnDevices : public InWorker {
protected:
    QString photo(QSize chromaStep, int orientation = 1, int restartInterval = 0) const
    {
        QFile file(folder.filePath("photo.jpg"));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        const QByteArray exif =
            QByteArray::fromHex("ffe1 0022 457869660000 4d4d002a00000008 0001 0112 0003 00000001 00") +
            char(orientation) + QByteArray(6, 0);
        file.write(photoJpeg(chromaStep, restartInterval).insert(2, exif));
        return file.fileName();
    }

    HostImage exported(Session& session, const Job& job, int jpegQuality = 0)
    {
        const ExportRequest request{.target = roomForResult(job), .jpegQuality = jpegQuality};
        result = session.serve(job, request);
        EXPECT_EQ(result.failure(), "");
        return result.imageIn(request.target);
    }

    static Job inTiles(Job job)
    {
        job.memory = 20 << 20;
        return job;
    }

    /// Its tiles at the edges need the opposite side.
    const Stack shift = {textStep(R"(// @reach 3 @edge wrap
        float4 filter(Image src, int2 p) { return read(src, p + (int2)(3, -2)); })")};
    QTemporaryDir folder;
    ExportResult result;
};

TEST_P(JpegsOnDevices, PlanesBecomeLibjpegsPixelsInEveryOrientation)
{
    Session session(device(), std::make_unique<PlayedJpegCodec>(device(), true));
    for (int orientation = 1; orientation <= 8; ++orientation) {
        const QString path = photo(chromaSteps[orientation % 3], orientation);
        const HostImage coded = loadAs(path, JpegForm::Coded).image;
        ASSERT_TRUE(coded.jpeg.isAlone);
        EXPECT_EQ(coded.jpeg.orientation, orientation);
        EXPECT_TRUE(
            haveSamePixels(exported(session, jobFor(coded, {})), loadAs(path, JpegForm::Pixels).image))
            << orientation;
    }
}

TEST_P(JpegsOnDevices, TilesGiveTheEncoderTheWholeResult)
{
    Session session(device(), std::make_unique<PlayedJpegCodec>(device(), true));
    const QString path = photo({2, 2}, 6);
    const HostImage expected = exported(session, jobFor(loadAs(path, JpegForm::Pixels).image, shift));
    const HostImage rgb = exported(session, inTiles(jobFor(loadAs(path, JpegForm::Coded).image, shift)), 80);
    EXPECT_GT(result.tiles, 1);
    ASSERT_EQ(rgb.jpeg.size, 3 * pixelCount(photoSize));
    const std::byte* packed = rgb.jpeg.bytes().data();
    const std::byte* pixels = expected.bytes().data();
    size_t wrong = 0;
    for (size_t index = 0; index < pixelCount(photoSize); ++index)
        wrong += std::memcmp(packed + 3 * index, pixels + 4 * index, 3) != 0 ? 1 : 0;
    EXPECT_EQ(wrong, 0U);
}

TEST_P(JpegsOnDevices, WhatTheCodecRefusesGoesTheCpusWay)
{
    Session session(device(), std::make_unique<PlayedJpegCodec>(device(), false));
    const QString path = photo({2, 2});
    exported(session, jobFor(loadAs(path, JpegForm::Coded).image, {}));
    EXPECT_TRUE(result.needsPixels);
    EXPECT_FALSE(result.isDone());

    const HostImage both = loadImage(path).image;
    const HostImage given = exported(session, jobFor(both, {}), 80);
    EXPECT_FALSE(given.jpeg.memory);
    EXPECT_TRUE(haveSamePixels(given, both));
}

TEST_P(JpegsOnDevices, NvJpegIsCloseToLibjpegAndTheSameForWindowAndBatch)
{
    if (GetParam() != Backend::Cuda || nvJpegVersion().isEmpty())
        GTEST_SKIP() << "This needs CUDA and nvJPEG.";
    Session session(device());
    for (const QSize step : chromaSteps) {
        const QString path = photo(step, 1, step == QSize(2, 1) ? 7 : 0);
        const HostImage both = loadImage(path).image;
        const Job batch = jobFor(loadAs(path, JpegForm::Coded).image, {});
        const HostImage decoded = exported(session, batch);
        ASSERT_TRUE(result.isDone());
        const auto [largest, mean] = differenceOf(decoded, both);
        std::printf("Chroma %dx%d differs by at most %d, and by %.3f in the mean.\n", step.width(),
                    step.height(), largest, mean);
        EXPECT_LE(largest, 5);
        EXPECT_LT(mean, 0.5);
        EXPECT_TRUE(haveSamePixels(render(both, {}, {photoSize}), decoded));
        EXPECT_TRUE(haveSamePixels(exported(session, inTiles(batch)), decoded));

        // Its file is about as faithful as libjpeg's.
        const int quality = step.width() == 1 ? 95 : 80;
        const HostImage encoded = exported(session, batch, quality);
        ASSERT_TRUE(encoded.jpeg.isAlone);
        const auto lossOf = [&](const HostImage& image) {
            saveImage(folder.filePath("saved.jpg"), image, nullptr, {.quality = quality});
            return differenceOf(loadImage(folder.filePath("saved.jpg")).image, decoded).second;
        };
        EXPECT_LT(lossOf(encoded), lossOf(decoded) + 0.25);
    }
}

LW_RUN_ON_EVERY_BACKEND(JpegsOnDevices);

} // namespace
} // namespace lw
