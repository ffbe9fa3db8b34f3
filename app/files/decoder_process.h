#pragma once

#include "app/files/decoder_messages.h"

// Files are read by a process of their own, where a library's crash costs that file alone. Paths are
// absolute. Errors and warnings give the cause without the file's name.
namespace lw {

LoadedImage decodeApart(const QString& path, FileProgress& progress, const LoadOptions& options);
bool recognizeApart(const QString& path);
/// For a process that may fork, whose child would share them.
void endIdleDecoders();

class DecoderProcess;

/// A file whose frames a decoder keeps open. Of a still it only learns that it is one.
class FramesApart {
public:
    FramesApart(QString path, FileProgress& progress);
    Q_DISABLE_COPY_MOVE(FramesApart)
    ~FramesApart();

    const OpenedFrames& opened() const { return opened_; }
    /// Also after a failure, for which the file is opened anew.
    LoadedImage decode(int index, FileProgress& progress, const LoadOptions& options);

private:
    OpenedFrames open(FileProgress& progress);

    QString path_;
    QDateTime modified_;
    std::unique_ptr<DecoderProcess> process_;
    OpenedFrames opened_;
};

} // namespace lw
