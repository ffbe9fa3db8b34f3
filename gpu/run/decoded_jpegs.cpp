#include "gpu/run/decoded_jpegs.h"

#include <algorithm>

namespace lw {

void DecodedJpegs::expect(std::span<const HostImage> images)
{
    for (const HostImage& image : images)
        entryFor(image);
    if (outcomes_.valid() && outcomes_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        awaitCodec();
    if (!outcomes_.valid() && !entries_.empty())
        startMore(nullptr);
}

DecodedJpegs::Picture* DecodedJpegs::find(const HostImage& image)
{
    Entry* entry = entryFor(image);
    if (!entry)
        return nullptr;
    while (entry->state < Entry::State::Decoded) {
        awaitCodec();
        startMore(entry);
    }
    return entry->state == Entry::State::Decoded ? &entry->picture : nullptr;
}

DecodedJpegs::Entry* DecodedJpegs::entryFor(const HostImage& image)
{
    if (!codec_ || !image.jpeg.memory)
        return nullptr;
    const auto known =
        std::ranges::find(entries_, image.jpeg.memory, [](const Entry& each) { return each.memory.lock(); });
    if (known != entries_.end())
        return &*known;
    const QSize size = image.jpeg.orientation >= 5 ? image.format.size.transposed() : image.format.size;
    Entry& entry = entries_.emplace_back(Entry{image.jpeg.memory, image.jpeg, {{size}}});
    entry.jpeg.memory.reset();
    return &entry;
}

void DecodedJpegs::dropUnheld()
{
    entries_.remove_if([&](Entry& entry) {
        if (!entry.memory.expired())
            return false;
        if (entry.picture.lastUse)
            entry.picture.lastUse->wait();
        if (entry.picture.planes)
            spare_.push_back(std::move(entry.picture.planes));
        return true;
    });
}

bool DecodedJpegs::givePlanes(Picture& picture)
{
    const size_t size = picture.layout.byteCount();
    std::erase_if(spare_, [&](const std::unique_ptr<Buffer>& each) { return each->size < size; });
    if (!spare_.empty()) {
        picture.planes = std::move(spare_.back());
        spare_.pop_back();
        return true;
    }
    try {
        picture.planes = device_.allocate(size);
        return true;
    } catch (const DeviceError&) {
        return false;
    }
}

void DecodedJpegs::startMore(Entry* needed)
{
    dropUnheld();
    std::vector<JpegCodec::Decoding> pictures;
    const auto add = [&](Entry& entry) {
        CodedJpeg jpeg = entry.jpeg;
        jpeg.memory = entry.memory.lock();
        if (!jpeg.memory || !givePlanes(entry.picture))
            return false;
        pictures.push_back({jpeg, entry.picture.layout, entry.picture.planes.get()});
        entry.state = Entry::State::Underway;
        underway_.push_back(&entry);
        return true;
    };
    if (needed && needed->state == Entry::State::Waiting && !add(*needed))
        needed->state = Entry::State::Refused;
    // Work ahead takes only a small part of the device.
    quint64 held = 0;
    for (Entry& entry : entries_) {
        held += entry.picture.layout.byteCount();
        if (held > device_.info().memory / 16 || pictures.size() >= codec_->picturesAtOnce() ||
            (entry.state == Entry::State::Waiting && !add(entry)))
            break;
    }
    if (!pictures.empty())
        outcomes_ = codec_->decode(std::move(pictures));
}

void DecodedJpegs::awaitCodec()
{
    if (!outcomes_.valid())
        return;
    const std::vector<bool> outcomes = outcomes_.get();
    for (size_t index = 0; index < underway_.size(); ++index)
        underway_[index]->state = outcomes[index] ? Entry::State::Decoded : Entry::State::Refused;
    underway_.clear();
}

} // namespace lw
