#pragma once

#include "app/files/video/ffmpeg/muxer.h"

namespace lw {

/// Leaves out those that told of the old file's bytes, and those that are not to be kept.
void copyTags(const AVDictionary* source, AVDictionary*& target, const Copied& copied);

/// Has the muxer store all the file's tags, also those for which its container has no place of its own.
void makeRoomForTags(Muxer& muxer);

} // namespace lw
