#pragma once

#include "widgets/stack/step_list.h"

namespace lw {

/// The steps of a stack, the first on top. It only asks for changes, and shows what it is given.
class StackPanel : public QWidget {
    Q_OBJECT

public:
    struct Row {
        QString name;
        /// Its values, in brief.
        QString details;
        bool isOn = true;
        bool isPreview = false;
        /// Why it cannot run.
        QString problem;
        /// Its `@NAME`, and in words what it takes from elsewhere.
        QString tag;
        QStringList feeds;

        bool operator==(const Row&) const = default;
    };

    explicit StackPanel(QWidget* parent = nullptr);

    void showRows(const std::vector<Row>& rows, int selected, bool endsAtSelection,
                  const std::vector<StepLink>& links = {});
    /// For a menu.
    QList<QAction*> commands() const { return {add_, duplicate_, remove_, moveUp_, moveDown_, viewUpTo_}; }

    QSize sizeHint() const override { return {260, 150}; }

signals:
    void selected(int row);
    void switched(int row, bool isOn);
    void moved(int from, int to);
    void duplicationWanted(int row);
    void removalWanted(int row);
    /// A menu of filters should open at this place on the screen.
    void additionWanted(QPoint place);
    void endsAtSelectionChanged(bool isOn);

private:
    QAction* addCommand(const char* name, const QString& text, const QString& shortText,
                        const QKeySequence& key);

    StepList* list_;
    QAction* add_;
    QAction* duplicate_;
    QAction* remove_;
    QAction* moveUp_;
    QAction* moveDown_;
    QAction* viewUpTo_;
};

} // namespace lw
