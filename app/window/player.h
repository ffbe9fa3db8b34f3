#pragma once

#include "app/batch/clip_run.h"
#include "app/window/document.h"
#include "gpu/display/frame.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lw {

/// Says which frame of a document is in view, and has it decoded off the UI thread. It hands out the next one
/// only once the last has been drawn, so a slow stack makes it skip frames, or slow down where it has a
/// state.
class Player : public QObject {
    Q_OBJECT

public:
    struct Shown : Footage::Frame {
        int index = 0;
        /// As in Scene.
        quint64 ticket = 0;
    };

    explicit Player(Document& document);
    ~Player() override;

    /// The source has frames, the stack changes with time, or the user has asked for time.
    bool hasTime() const { return isOpen_; }
    bool needsTime() const { return hasOwnFrames() || needs_.changes; }
    void setWantsTime(bool wantsTime);
    bool hasOwnFrames() const { return document_.image().hasMoreFrames; }
    const ClipInfo& info() const { return info_; }
    /// The same frames, for another thread to open.
    Reel reel() const;

    /// Nothing without time, and until the first is there.
    const std::optional<Shown>& shown() const { return shown_; }
    /// False while the stack lacks frames that it reads.
    bool isReady() const;
    /// The frame that is in view, or on its way there.
    int position() const { return target_; }
    bool isPlaying() const { return isPlaying_; }
    bool isSettled() const;
    FrameRange loop() const { return {loop_.first, std::min(loop_.last, info_.frameCount() - 1)}; }

    void setPlaying(bool isPlaying);
    void pause() { setPlaying(false); }
    /// Has each change of a value kept as a keyframe. From the first, it plays to the end of the loop.
    void setRecording(bool isRecording);
    void seek(int frame);
    /// Goes to the start, and forgets all state.
    void reset();
    void setLoop(FrameRange loop);
    /// A lens keeps a step from handing its state on, and playing again would not mend that.
    void noteFrame(const Frame& frame, bool hasLens);

signals:
    void frameShown();
    /// Anything else that a bar shows.
    void changed();
    void failed(const QString& problem);

private:
    /// A frame that is to come.
    struct Cue {
        int index = 0;
        Take take;
        TimeNeeds needs;
        /// By the clock, where playing has brought it.
        std::optional<double> due;
        /// The ticket of the frame that was in view then.
        quint64 after = 0;
    };

    void followDocument();
    void open();
    void close();
    void takeFootage(const std::shared_ptr<Footage>& footage);
    Pacing pacing() const;
    bool suits(const Cue& cue) const;
    std::optional<Cue> nextCue() const;
    void load(const Cue& cue);
    void proceed();
    void show();
    void fail(const QString& problem);
    double clock() const { return clockStart_ + double(stopwatch_.nsecsElapsed()) / 1e9; }
    void setClockTo(int frame);
    /// The time of the frame before the one in view.
    double secondsBefore() const;

    Document& document_;
    bool wantsTime_ = false;
    bool isOpen_ = false;
    /// What `footage_` was opened for.
    HostImage image_;
    Pacing pacing_;
    std::shared_ptr<Footage> footage_;
    /// Of a video, which is slow to open.
    std::shared_ptr<ClipReader> video_;
    ClipInfo info_;
    /// Of whatever runs in the background; null while nothing does.
    std::shared_ptr<FileProgress> loading_;
    TimeNeeds needs_;
    /// The stack, where it makes a summary.
    Stack summarised_;
    Take take_;
    /// It was begun because the last had lost its state.
    bool isRetake_ = false;

    int target_ = 0;
    FrameRange loop_;
    bool isPlaying_ = false;
    std::optional<std::pair<Cue, Footage::Frame>> next_;
    std::optional<Shown> shown_;
    Cue shownCue_;
    bool isDrawn_ = true;
    quint64 lastTicket_ = 0;

    double clockStart_ = 0;
    QElapsedTimer stopwatch_;
    QTimer dueTimer_;
};

} // namespace lw
