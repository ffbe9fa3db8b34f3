#pragma once

#include "app/files/image_file.h"
#include "gpu/base/error.h"
#include "gpu/base/noise_image.h"
#include "gpu/base/samples.h"
#include "tests/support/printers.h"

#include <QFile>
#include <QImage>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace lw {

MATCHER_P(Mentions, words, "")
{
    return arg.contains(words);
}

/// A small file that was made for the tests.
inline QString samplePath(const QString& name)
{
    return LAMPWORK_SOURCE_DIR "/tests/files/samples/" + name;
}

/// A folder of the test's own, and ways to fill it.
class ImageFiles : public testing::Test {
protected:
    QString path(const QString& name) const { return folder.filePath(name); }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return path(name);
    }

    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll();
    }

    QString copyOfSample(const QString& name) const
    {
        QFile sample(samplePath(name));
        EXPECT_TRUE(sample.open(QIODevice::ReadOnly));
        return write(name, sample.readAll());
    }

    /// Reads one file and writes another, or the same, and gives the warnings of writing.
    QStringList resave(const QString& from, const QString& to, const SaveOptions& options = {}) const
    {
        const LoadedImage loaded = loadImage(path(from));
        return saveImage(path(to), loaded.image, loaded.metadata.get(), options);
    }

    QTemporaryDir folder;
};

/// The message of the Error that `action` throws.
template <typename Action>
QString failureOf(const Action& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

inline QString loadFailure(const QString& path)
{
    return failureOf([&] { loadImage(path); });
}

/// The picture's, and then those of each further band.
template <typename Sample>
std::vector<Sample> samplesOf(const HostImage& image)
{
    const std::span samples(image.samples<Sample>().data(), image.format.bytesWithBands() / sizeof(Sample));
    return {samples.begin(), samples.end()};
}

template <typename Sample>
HostImage imageOf(const ImageFormat& format, const std::vector<Sample>& samples)
{
    HostImage image = HostImage::allocate(format);
    std::copy(samples.begin(), samples.end(), image.samples<Sample>().data());
    return image;
}

/// Floats go beyond 0..1.
inline HostImage noiseImage(const ImageFormat& format)
{
    HostImage image = noiseOfFormat(format, 5);
    const std::span<float> floats =
        format.depth == Depth::Float32 ? image.samples<float>() : std::span<float>();
    for (size_t at = 0; at < floats.size(); ++at) {
        if (format.hasAlpha || format.channels == 1 || at % 4 < 3)
            floats[at] = 4 * floats[at] - 1;
    }
    return image;
}

/// Always in four channels.
inline QImage asQImage(const HostImage& image)
{
    const ImageFormat& format = image.format;
    const bool isDeep = format.depth == Depth::UInt16;
    const QImage::Format rgba = isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
    const QImage::Format gray = isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    return QImage(image.samples<uchar>().data(), format.size.width(), format.size.height(),
                  qsizetype(format.size.width()) * format.bytesPerPixel(), format.channels == 1 ? gray : rgba)
        .copy()
        .convertToFormat(rgba);
}

/// In the image's own code values. Sizes that differ give more than any two samples could.
inline int largestDifference(const HostImage& image, const QImage& other)
{
    if (other.size() != image.format.size)
        return 1 << 20;
    const QImage own = asQImage(image);
    const QImage converted = other.convertToFormat(own.format());
    const auto largestOf = [&]<typename Sample>(Sample) {
        const auto* theirs = reinterpret_cast<const Sample*>(converted.constBits());
        int largest = 0;
        for (const Sample ours :
             std::span(reinterpret_cast<const Sample*>(own.constBits()), 4 * pixelCount(own.size())))
            largest = std::max(largest, std::abs(int(ours) - int(*theirs++)));
        return largest;
    };
    return image.format.depth == Depth::UInt16 ? largestOf(quint16()) : largestOf(quint8());
}

} // namespace lw
