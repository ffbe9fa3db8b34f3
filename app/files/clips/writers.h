#pragma once

#include "app/files/clips/sequence_name.h"
#include "app/files/write/frame_encoders.h"
#include "app/files/write/frames_writer.h"

// The outputs that are not FFmpeg's. Their errors give the cause alone.
namespace lw {

using FrameEncoderFactory = std::unique_ptr<FrameEncoder> (*)(QFileDevice&, const ClipPlan&);

std::unique_ptr<ClipWriter> openOneFileWriter(const QString& path, const ClipPlan& plan,
                                              FrameEncoderFactory encoder);
std::unique_ptr<ClipWriter> openSequenceWriter(const QString& pattern, const SequenceName& name,
                                               const ClipPlan& plan);

} // namespace lw
