#pragma once

#include "gpu/kernel/kernel.h"

#include <QTabWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QPushButton;
class QTreeWidget;

namespace lw {

class CodeView;

/// Which kernel of a file runs, what each argument was bound to, and how structs are laid out.
class ArgumentsPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ArgumentsPanel(QWidget* parent = nullptr);

    /// Null for none. A file that other steps run other kernels of cannot say which one runs.
    void showFilter(const KernelPtr& filter, bool sharesFile = false);

signals:
    /// The new KernelSource::kernel and KernelSource::bindings.
    void choicesChanged(const QString& kernel, const QStringList& bindings);
    /// The user wants the choices kept in the kernel's text, right above it.
    void lineWanted(const QString& text);
    void freshBindingWanted();

private:
    void showNotes();
    void listKernels();
    void addRow(const Variable& variable, const Argument* bound);
    void bind(const QString& name, const QString& role);
    void writeChoices();

    KernelPtr filter_;
    bool sharesFile_ = false;
    QLabel* kept_;
    QPushButton* afresh_;
    QListWidget* notes_;
    QComboBox* kernels_;
    QPushButton* keep_;
    QTreeWidget* arguments_;
    CodeView* structs_;
};

} // namespace lw
