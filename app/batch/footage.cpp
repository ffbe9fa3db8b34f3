#include "app/batch/footage.h"

#include "gpu/base/number_text.h"

#include <atomic>
#include <cmath>
#include <numeric>

namespace lw {
namespace {

std::vector<qint64> evenTimes(int frames)
{
    std::vector<qint64> times(size_t(frames) + 1);
    std::iota(times.begin(), times.end(), 0);
    return times;
}

std::shared_ptr<ClipReader> readerOf(const Reel& reel, FileProgress* progress)
{
    if (reel.video)
        return reel.video;
    const RawFormat raw = reel.raw.isUsed() ? reel.raw : reel.first.rawFormat();
    return reel.first.hasMoreFrames || namesClip(reel.path) ? openClip(reel.path, progress, raw) : nullptr;
}

} // namespace

std::optional<ClipInfo::Tick> tickOfRate(const QString& rate)
{
    constexpr double fastest = 1000;
    constexpr int parts = 1000;
    const std::optional<Number> frames = parseNumber(rate.section('/', 0, 0));
    const std::optional<Number> seconds = rate.contains('/') ? parseNumber(rate.section('/', 1)) : 1;
    if (!frames || !seconds || !(*seconds > 0))
        return std::nullopt;
    const auto given = double(*frames / *seconds);
    if (!(given >= 1.0 / parts && given <= fastest))
        return std::nullopt;
    // Television's rates are 1000/1001 of whole ones, and people write them rounded.
    if (const double whole = std::round(given * 1.001);
        std::abs(given - whole / 1.001) < 0.005 && whole >= 15 && given != std::round(given))
        return ClipInfo::Tick{1001, int(whole) * 1000};
    const bool isFraction = *frames == std::round(*frames) && *seconds == std::round(*seconds) &&
                            std::max(*frames, *seconds) <= INT_MAX;
    const int length = isFraction ? int(*seconds) : parts;
    const int second = isFraction ? int(*frames) : int(std::lround(given * parts));
    return ClipInfo::Tick{length / std::gcd(length, second), second / std::gcd(length, second)};
}

ClipInfo paced(ClipInfo info, const Pacing& pacing)
{
    constexpr int mostFrames = 10'000'000;
    if (pacing.duration && info.frameCount() > 1)
        throw Error(Tr::tr("It has frames of its own, so it takes no --duration. --range chooses some."));
    if (pacing.isOnlyForUntimed && info.hasOwnTimes)
        return info;
    if (pacing.tick && info.kind == ClipInfo::Kind::Video)
        throw Error(Tr::tr("A video keeps its own times, so it takes no --fps."));
    if (!pacing.duration && !pacing.tick)
        return info;
    if (pacing.duration)
        info = {.kind = ClipInfo::Kind::Animation, .tick = {1, 30}};
    info.tick = pacing.tick.value_or(info.tick);
    if (info.isStream())
        return info;
    const double frames = pacing.duration
                              ? std::round(*pacing.duration * info.tick.denominator / info.tick.numerator)
                              : info.frameCount();
    if (frames > mostFrames)
        throw Error(Tr::tr("That would be over %1 frames.").arg(mostFrames));
    info.times = evenTimes(std::max(int(frames), 1));
    info.hasOwnTimes = true;
    return info;
}

Series::Series(const ClipInfo& info, bool isForSummary) : length(info.frameCount())
{
    for (const char name : std::string_view(isForSummary ? "ZTIC" : "TZIC")) {
        const auto found = std::ranges::find_if(
            info.axes, [&](const ClipInfo::Axis& each) { return each.name == name && each.length > 1; });
        if (found == info.axes.end())
            continue;
        axis = int(found - info.axes.begin());
        // Channels are not moments of each other.
        length = name == 'C' && !isForSummary ? 1 : found->length;
        for (const ClipInfo::Axis& faster : std::span(info.axes).first(size_t(axis)))
            stride *= faster.length;
        return;
    }
}

Take Take::begin(int first)
{
    static std::atomic<quint64> count = 0;
    return {++count, first};
}

std::shared_ptr<Footage> Reel::open(FileProgress* progress) const
{
    return std::make_shared<Footage>(*this, progress);
}

Footage::Footage(const Reel& reel, FileProgress* progress)
    : reader_(readerOf(reel, progress)), path_(reader_ ? reel.path : QString()), still_(reel.first),
      info_(paced(reader_ ? reader_->info() : ClipInfo(), reel.pacing))
{
    if (reader_ && reader_->info().frameCount() == 1)
        still_ = std::exchange(reader_, nullptr)->frame(0, progress);
}

Footage::Frame Footage::at(int index, const Take& take, const TimeNeeds& needs, FileProgress* progress)
{
    if (info_.isStream() && index >= info_.frameCount())
        return {};
    Series series(info_, needs.isSummary);
    const int position = series.positionOf(index);
    const auto frameAt = [&](int offset) {
        return series.moved(index, std::clamp(position + offset, 0, series.length - 1));
    };
    const int earliest = std::min(needs.offsets.value(0), 0);
    const int latest = std::max(needs.offsets.value(needs.offsets.size() - 1), 0);
    std::erase_if(held_, [&](const auto& each) {
        return each.first < frameAt(earliest) || each.first > frameAt(latest) ||
               (each.first - index) % series.stride != 0;
    });
    // Also those between, since later frames want them, and going back in a video is slow.
    const LoadOptions options{.allocate = [this](size_t size) { return memory_.take(size); },
                              .jpegForm = JpegForm::Pixels,
                              .takesPlanes = true,
                              .mayUseNvdec = mayUseNvdec_};
    QStringList warnings;
    for (int offset = earliest; offset <= latest; ++offset) {
        const int wanted = frameAt(offset);
        if (held_.contains(wanted))
            continue;
        if (info_.isStream() && !reader_->reaches(wanted)) {
            series.length = info_.streamLength = reader_->info().streamLength;
            break;
        }
        warnings += (held_[wanted] = reader_ ? reader_->frame(wanted, progress, options) : still_).warnings;
    }
    if (info_.isStream() && index >= info_.frameCount())
        return {};

    // Each frame of a video tells what the whole lacks.
    warnings.removeDuplicates();
    if (!warnings.isEmpty()) {
        const QStringList said = std::exchange(lastWarnings_, warnings);
        warnings.removeIf([&](const QString& each) { return said.contains(each); });
    }

    const auto secondsOf = [&](int frame) { return info_.secondsAt(series.positionOf(frame)); };
    // Series that lie wholly after others get a take of their own, so that the states of those are freed.
    const quint64 id = take.id << 32 | quint64(index / (series.stride * series.length));
    Frame frame{
        held_[index], {id, series.moved(index, 0), position - take.first, secondsOf(index)}, warnings};
    for (const int offset : info_.frameCount() > 1 ? needs.offsets : QList<int>()) {
        const HostImage& other = held_[frameAt(offset)].image;
        const ImageFormat& own = frame.source.image.format;
        if (other.format.size != own.size)
            throw Error(Tr::tr("Frame %1 is %2, and frame %3 is %4. A step that reads both needs one size.")
                            .arg(QString::number(index), speltSize(own.size),
                                 QString::number(frameAt(offset)), speltSize(other.format.size)));
        frame.moment.near.push_back({offset, secondsOf(frameAt(offset)), other});
    }
    return frame;
}

} // namespace lw
