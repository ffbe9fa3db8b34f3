#pragma once

#include "app/files/clip.h"
#include "tests/files/image_fixture.h"

#include <QDir>

#include <numeric>

namespace lw {

inline bool areSameImage(const HostImage& one, const HostImage& other)
{
    return one.format == other.format && samplesOf<quint8>(one) == samplesOf<quint8>(other);
}

class ClipFiles : public ImageFiles {
protected:
    static ClipPlan planFor(int count)
    {
        ClipPlan plan = {.info = {.kind = ClipInfo::Kind::Sequence}};
        plan.info.times.resize(count + 1);
        std::iota(plan.info.times.begin(), plan.info.times.end(), 0);
        return plan;
    }

    static std::vector<HostImage> noiseFrames(int count, const ImageFormat& format)
    {
        std::vector<HostImage> frames(count);
        for (int index = 0; index < count; ++index)
            frames[index] = noiseOfFormat(format, index + 1);
        return frames;
    }

    QStringList writeClip(const QString& name, const std::vector<HostImage>& frames,
                          const ClipPlan& plan) const
    {
        FileProgress progress;
        const std::unique_ptr<ClipWriter> writer = openClipWriter(path(name), plan);
        for (const HostImage& frame : frames)
            writer->add(frame, nullptr, progress);
        return writer->finish(progress);
    }

    QStringList writeClip(const QString& name, const std::vector<HostImage>& frames) const
    {
        return writeClip(name, frames, planFor(int(frames.size())));
    }

    /// What a caller does between reading and writing.
    struct Edit {
        int first = 0;
        /// 0 for all.
        int count = 0;
        /// Of a part, which otherwise has plain pages.
        std::optional<std::vector<ClipInfo::Axis>> axes;
        KeptMetadata kept = KeptMetadata::Usual;
        /// It takes the place of every frame.
        HostImage result;
        Movement movement;
    };

    QStringList copyClip(const QString& from, const QString& to, const Edit& edit) const
    {
        const std::unique_ptr<ClipReader> clip = openClip(path(from));
        ClipPlan plan = {clip->info(), path(from), edit.first, edit.count > 0, {.metadata = edit.kept}};
        if (edit.count > 0) {
            const auto first = clip->info().times.begin() + edit.first;
            plan.info.times.assign(first, first + edit.count + 1);
            plan.info.axes = edit.axes.value_or(std::vector<ClipInfo::Axis>{{'I', edit.count}});
            plan.info.firstNumber += edit.first;
        }
        FileProgress progress;
        const std::unique_ptr<ClipWriter> writer = openClipWriter(path(to), plan);
        for (int index = 0; index < plan.info.frameCount(); ++index) {
            const LoadedImage frame = clip->frame(edit.first + index);
            writer->add(edit.result.isNull() ? frame.image : edit.result,
                        moved(frame.metadata.get(), edit.movement).get(), progress);
        }
        return writer->finish(progress);
    }

    QStringList copyClip(const QString& from, const QString& to) const { return copyClip(from, to, Edit()); }

    /// In their order, backwards, with a leap, and twice the same.
    static std::vector<int> everyOrder(int count)
    {
        std::vector<int> order(count);
        std::iota(order.begin(), order.end(), 0);
        order.insert(order.end(), {count - 2, 0, count - 1, 1, 1});
        return order;
    }

    void expectFrames(const QString& name, const std::vector<HostImage>& frames) const
    {
        const std::unique_ptr<ClipReader> clip = openClip(path(name));
        ASSERT_EQ(clip->info().frameCount(), frames.size()) << qPrintable(name);
        for (const int index : everyOrder(int(frames.size())))
            EXPECT_TRUE(areSameImage(clip->frame(index).image, frames[index])) << qPrintable(name) << index;
    }

    QStringList everythingInFolder() const
    {
        return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }
};

} // namespace lw
