#pragma once

#include "gpu/color/profiles.h"
#include "tests/files/ffmpeg_presence.h"
#include "tests/files/image_fixture.h"
#include "tests/support/processes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace lw {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

/// Makes clips with `ffmpeg`, and looks into them with that and `ffprobe`.
class VideoFiles : public ImageFiles {
protected:
    /// Every frame differs.
    static constexpr const char* pattern = "-f lavfi -i testsrc2=s=64x48:r=30000/1001";

    void SetUp() override { LW_SKIP_WITHOUT_FFMPEG(); }

    /// In the test's folder. Gives its output.
    QByteArray run(const QString& program, const QString& arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start(program, ("-v error " + arguments).split(' ', Qt::SkipEmptyParts));
        process.closeWriteChannel();
        EXPECT_TRUE(process.waitForFinished());
        EXPECT_EQ(process.exitCode(), 0) << qPrintable(arguments) << process.readAllStandardError().data();
        return process.readAllStandardOutput();
    }

    void ffmpeg(const QString& arguments) const { run("ffmpeg", arguments); }

    /// Every frame once, upright, and in the file's own pixel format unless `options` name another.
    QByteArray decoded(const QString& name, const QString& options = {}) const
    {
        return run("ffmpeg",
                   "-i " + name + " -map 0:v:0 -fps_mode passthrough " + options + " -f rawvideo -");
    }

    struct Probe {
        QJsonObject all;

        QJsonObject stream(int index = 0) const { return all["streams"][index].toObject(); }
        int streamCount() const { return int(all["streams"].toArray().size()); }
        /// Of the first stream, with commas between them.
        QString facts(const QString& names) const
        {
            QStringList values;
            for (const QString& name : names.split(' '))
                values << stream()[name].toVariant().toString();
            return values.join(',');
        }
        /// One member of each packet that is shown, in the order of showing.
        QStringList packets(int index, const QString& member) const
        {
            std::multimap<qint64, QString> byTime;
            for (const QJsonValue each : all["packets"].toArray()) {
                if (each["stream_index"] == index && !each["flags"].toString().contains('D'))
                    byTime.emplace(each["pts"].toInteger(), each[member].toVariant().toString());
            }
            QStringList values;
            for (const auto& [time, value] : byTime)
                values << value;
            return values;
        }
    };

    Probe probe(const QString& name) const
    {
        return {QJsonDocument::fromJson(run("ffprobe", "-of json -show_streams -show_format -show_chapters "
                                                       "-show_packets -show_data_hash crc32 " +
                                                           name))
                    .object()};
    }

    std::unique_ptr<ClipReader> open(const QString& name) const
    {
        FileProgress progress;
        return openVideo(path(name), progress);
    }

    static LoadedImage planesOf(ClipReader& clip, int index)
    {
        return clip.frame(index, nullptr, {.takesPlanes = true});
    }

    static QByteArray bytesOf(const HostImage& image)
    {
        const std::span bytes = image.yuv.isUsed() ? image.planes().bytes() : image.bytes();
        return {reinterpret_cast<const char*>(bytes.data()), qsizetype(bytes.size())};
    }

    static QByteArray allFramesOf(ClipReader& clip, bool takesPlanes = true)
    {
        QByteArray all;
        for (int index = 0; index < clip.info().frameCount(); ++index)
            all += bytesOf(clip.frame(index, nullptr, {.takesPlanes = takesPlanes}).image);
        return all;
    }

    /// In codes. Lengths that differ give more than any two samples could.
    template <typename Sample = quint8>
    static double meanDifference(const QByteArray& one, const QByteArray& other)
    {
        if (one.size() != other.size() || one.isEmpty())
            return 1e6;
        const auto* first = reinterpret_cast<const Sample*>(one.data());
        const auto* second = reinterpret_cast<const Sample*>(other.data());
        const size_t count = size_t(one.size()) / sizeof(Sample);
        double sum = 0;
        for (size_t at = 0; at < count; ++at)
            sum += std::abs(int(first[at]) - int(second[at]));
        return sum / double(count);
    }

    struct Part {
        int first = 0;
        /// 0 for all.
        int count = 0;
    };

    /// Reads one file and writes another, or the same, and gives the warnings of writing.
    QStringList transcode(const QString& from, const QString& to, const SaveOptions& options, Part part)
    {
        ClipReader* clip = &source(from);
        ClipPlan plan = {clip->info(), path(from), part.first, part.count > 0, options};
        if (part.count > 0) {
            const auto first = clip->info().times.begin() + part.first;
            plan.info.times.assign(first, first + part.count + 1);
        }
        FileProgress progress;
        const std::unique_ptr<ClipWriter> writer = openVideoWriter(path(to), plan);
        for (int index = 0; index < plan.info.frameCount(); ++index) {
            const LoadedImage frame = planesOf(*clip, part.first + index);
            writer->add(frame.image, frame.metadata.get(), progress);
        }
        return writer->finish(progress);
    }

    QStringList transcode(const QString& from, const QString& to, const SaveOptions& options = {})
    {
        return transcode(from, to, options, Part());
    }

    /// Opened only once, since starting FFmpeg takes most of a test's time.
    ClipReader& source(const QString& name)
    {
        std::unique_ptr<ClipReader>& clip = sources_[name];
        if (!clip)
            clip = open(name);
        return *clip;
    }

private:
    std::map<QString, std::unique_ptr<ClipReader>> sources_;
};

} // namespace lw
