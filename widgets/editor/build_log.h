#pragma once

#include "gpu/language/diagnostic.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;
class QPlainTextEdit;
class QTabWidget;

namespace lw {

/// The last build's problems, the compiler's whole output, and what kernels printed.
class BuildLog : public QWidget {
    Q_OBJECT

public:
    static constexpr int maxListedProblems = 500;
    static constexpr int maxKernelOutputCharacters = 100'000;

    explicit BuildLog(QWidget* parent = nullptr);
    ~BuildLog() override;

    /// Replaces the earlier build.
    void showBuild(const Diagnostics& diagnostics, const QString& compilerOutput);
    /// The oldest output makes way for the newest.
    void appendKernelOutput(const QString& text);

    /// Puts it above the pages.
    void addBar(QWidget* bar);

    QSize sizeHint() const override { return {480, 150}; }

signals:
    void locationActivated(const lw::Location& location);

private:
    QPlainTextEdit* addTextPage(const char* name, const QString& title, const QString& placeholder);
    void listProblems();
    void activate(const QListWidgetItem* item);
    void markKernelOutput(bool isUnread);

    QTabWidget* pages;
    QListWidget* problemList;
    QLabel* noProblems;
    QPlainTextEdit* compilerText = nullptr;
    QPlainTextEdit* kernelText = nullptr;
    Diagnostics problems;
};

} // namespace lw
