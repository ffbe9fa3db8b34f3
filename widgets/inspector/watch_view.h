#pragma once

#include "gpu/kernel/kernel.h"
#include "gpu/plan/lens.h"

#include <QHash>
#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace lw {

class ValueList;

/// An expression, the line at which it is watched, and its values there.
class WatchView : public QWidget {
    Q_OBJECT

public:
    struct Watch {
        /// In the kernel's own file, or one that it includes.
        Location line;
        QString expression;

        bool operator==(const Watch&) const = default;
    };

    WatchView();

    /// As last entered: half-typed expressions are not compiled.
    const Watch& watch() const { return watch_; }
    void setWatch(const Watch& watch);
    /// Null for none. Each kernel keeps its own watch.
    void setFilter(const KernelPtr& filter);
    /// Gives the file in front in the editor. What is typed here after a change of tabs is meant for that.
    void setFrontFileSource(std::function<QString()> source) { frontFile_ = std::move(source); }

    void showValues(const Examination& seen, const QString& failure);
    /// Ends the watch but leaves its text, so that Enter brings it back.
    void suspend(const QString& reason);
    void markOutdated();
    /// Nothing runs any more, so values that are still awaited will not come.
    void endWaiting();

signals:
    void changed();

private:
    void takeFields();
    void takeTyping();
    void listFiles(const QString& chosen);
    void startAfresh();
    void showNote(const QString& note);

    QLineEdit* expressionField_;
    QComboBox* file_;
    QSpinBox* line_;
    ValueList* values_;
    QLabel* note_;

    KernelPtr filter_;
    Watch watch_;
    QHash<QString, Watch> watchesByKernel_;
    std::function<QString()> frontFile_ = [] { return QString(); };
    QString frontFileAtLastChoice_;
    bool isWaiting_ = false;
};

} // namespace lw
