#pragma once

#include <QAbstractSlider>

namespace lw {

/// A slider over a clip's frames. Below its groove lie the two ends of the loop, which can be dragged too.
class Scrubber : public QAbstractSlider {
    Q_OBJECT

public:
    Scrubber();

    void setLoop(int first, int last);
    /// The frames that have a keyframe.
    void setKeys(const QList<int>& frames);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void loopMoved(int first, int last);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Grip { Playhead, LoopStart, LoopEnd };

    double placeOf(int frame) const;
    int frameAt(double x) const;

    int loopFirst_ = 0;
    int loopLast_ = 0;
    QList<int> keys_;
    Grip grip_ = Grip::Playhead;
};

} // namespace lw
