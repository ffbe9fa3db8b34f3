#pragma once

#include "app/window/scene_link.h"
#include "widgets/gallery/thumbnail_maker.h"

#include <QTimer>

namespace lw {

class KernelLink;
class QuestionPanel;

/// Shows the question that keeps a document's stack from running, with a picture of each reading, and writes
/// the answer into the kernel.
class QuestionLink : public QObject {
    Q_OBJECT

public:
    QuestionLink(QuestionPanel& panel, Document& document, SceneLink& sceneLink, KernelLink& kernelLink);

private:
    /// The first step that asks, since later ones have no input until then. Null for none.
    const StackEntry* asker() const;
    void followDocument();
    void makeNextPicture();
    void answer(const QString& line);

    QuestionPanel& panel_;
    Document& document_;
    SceneLink& sceneLink_;
    KernelLink& kernelLink_;
    ThumbnailMaker maker_;
    QTimer pause_;
    /// It ends with the step that asks, and has no steps while none does.
    Job job_;
    size_t nextReading_ = 0;
};

} // namespace lw
