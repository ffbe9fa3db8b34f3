#pragma once

#include "gpu/run/scopes.h"

namespace lw {

struct RangeSubject {
    Depth depth = Depth::UInt8;
    /// Is asked for only where its pixels can matter, which they do not for an ordinary photo.
    std::function<ScopedImage()> picture;
    /// Where the picture's own will not do, since it is reduced.
    std::function<std::optional<Levels>()> extremes;
};

/// Works out what a view range that is not given comes to.
class RangeFinder {
public:
    /// The answer is Full, Fitted or Manual, and has its levels and its map.
    ViewRange resolve(Dispatcher& dispatcher, ViewRange wanted, const HostImage& source,
                      const RangeSubject& subject);

    /// What a histogram should span.
    Levels coverage(Dispatcher& dispatcher, const HostImage& source, const ScopedImage& result);
    /// Whether the source of the last automatic range was of one colour, as far as that was looked at.
    bool isSourceBlank() const { return isSourceBlank_; }

private:
    void judge(const HostImage& source);

    QByteArray judgedSource_;
    /// An edit that darkens a photo must look dark, so only a source that is dim has its results brightened.
    bool isSourceDim_ = false;
    bool isSourceBlank_ = false;
    bool holdsLabels_ = false;
};

} // namespace lw
