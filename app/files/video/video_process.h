#pragma once

#include "app/files/video/video_messages.h"

namespace lw {

/// A lampwork-video. Its errors give the cause without the file's name.
class VideoProcess {
public:
    /// Descriptors, or -1 for none.
    VideoProcess(int input, int output);

    void send(const VideoRequest& request);
    int unanswered() const { return unanswered_; }
    /// The answer to the oldest request that has none yet.
    VideoAnswer nextAnswer(FileProgress& progress);

    /// Passes over the answers to earlier requests, for which nobody waits any more.
    template <typename Answer>
    Answer ask(const VideoRequest& request, FileProgress& progress)
    {
        send(request);
        while (unanswered_ > 1)
            receive(progress);
        VideoAnswer answer = nextAnswer(progress);
        if (!std::holds_alternative<Answer>(answer))
            throw ended();
        return std::get<Answer>(std::move(answer));
    }

    bool hasEnded() const { return hasEnded_; }

private:
    VideoAnswer receive(FileProgress& progress);
    Error ended();

    std::unique_ptr<HelperProcess> process_;
    int unanswered_ = 0;
    bool hasEnded_ = false;
};

} // namespace lw
