#pragma once

#include "app/files/clips/sequence_name.h"
#include "app/files/write/frame_encoders.h"
#include "app/files/write/frames_writer.h"
#include "gpu/base/strict_save_file.h"

// The outputs that are not FFmpeg's. Their errors give the cause alone.
namespace lw {

using FrameEncoderFactory = std::unique_ptr<FrameEncoder> (*)(QFileDevice&, const ClipPlan&);

std::unique_ptr<ClipWriter> openOneFileWriter(const QString& path, const ClipPlan& plan,
                                              FrameEncoderFactory encoder);
std::unique_ptr<ClipWriter> openSequenceWriter(const QString& pattern, const SequenceName& name,
                                               const ClipPlan& plan);
std::unique_ptr<ClipWriter> openRawWriter(const QString& path, const ClipPlan& plan);
/// Like encodeFile(), for a file of one raw frame.
QStringList encodeRawFile(StrictSaveFile& file, const HostImage& image, const ImageMetadata& metadata,
                          const SaveOptions& options, const FileProgress& progress);

} // namespace lw
