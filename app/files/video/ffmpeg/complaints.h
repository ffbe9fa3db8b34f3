#pragma once

#include <QString>

struct AVCodecContext;

// FFmpeg tells of most damage, and of the causes of its errors, only in its log.
namespace lw::av {

void listenForComplaints();

/// Empty where there was none since the last call.
QString takeLastComplaint();
/// Whether a demuxer has reported an error since the last call.
bool takeContainerComplaint();

/// Before it is opened. Then wasPatched() tells of its frames.
void watchForPatches(AVCodecContext& decoder);
/// Whether a decoder made up a part of the frame with that `pts`.
bool wasPatched(qint64 pts);

} // namespace lw::av
