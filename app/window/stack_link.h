#pragma once

#include "app/window/scene_link.h"

namespace lw {

class FeedsPanel;
class FilterPanel;
class StackPanel;

/// Keeps the stack's panel and the selected step's panel on a document, and writes their edits back.
class StackLink : public QObject {
    Q_OBJECT

public:
    StackLink(Document& document, SceneLink& sceneLink, StackPanel& stack, FilterPanel& filter,
              Viewport& viewport);

signals:
    /// The file has yet to be loaded.
    void imageValueEdited(const QString& name, const QString& path);

protected:
    /// Each press begins another step of undoing.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void connectFeeds(FeedsPanel& feeds);
    void editValue(const QString& name, const QString& value);
    void showDocument();
    void noteOutputs(const Frame& frame);
    void showOutputs();

    Document& document_;
    SceneLink& sceneLink_;
    StackPanel& stack_;
    FilterPanel& filter_;
    Viewport& viewport_;
    int shownId_ = 0;
    /// By entry, of its last full run, since a frame of a kept result brings none.
    QHash<int, QMap<QString, double>> outputs_;
    bool areOutputsCurrent_ = false;
};

} // namespace lw
