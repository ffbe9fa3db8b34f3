#pragma once

#include "gpu/run/scopes.h"

namespace lw {

/// Works out what a view range that is not given comes to.
class RangeFinder {
public:
    /// `result` is asked for only where its pixels can matter, which they do not for an ordinary photo.
    /// The answer is Full, Fitted or Manual, and has its levels and its map.
    ViewRange resolve(Dispatcher& dispatcher, ViewRange wanted, const HostImage& source, Depth depth,
                      const std::function<ScopedImage()>& result);

    /// What a histogram should span.
    Levels coverage(Dispatcher& dispatcher, const HostImage& source, const ScopedImage& result);

private:
    /// An edit that darkens a photo must look dark, so only a source that is dim has its results brightened.
    bool isDim(const HostImage& source);

    QByteArray judgedSource_;
    bool isSourceDim_ = false;
};

} // namespace lw
