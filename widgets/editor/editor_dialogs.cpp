#include "widgets/editor/editor_dialogs.h"

#include "gpu/base/error.h"

#include <QFileDialog>
#include <QPushButton>

namespace lw {
namespace {

QStringList kernelNameFilters()
{
    return {Tr::tr("Kernels and headers (*.cl *.cu *.h *.cuh *.clh *.inc)"), Tr::tr("All files (*)")};
}

class PlainMessageBox : public QMessageBox {
public:
    PlainMessageBox(QWidget* parent, Icon icon, const QString& text, StandardButtons buttons)
        : QMessageBox(icon, Tr::tr("Kernel Editor"), {}, buttons, parent)
    {
        setTextFormat(Qt::PlainText);
        setText(text);
    }
};

} // namespace

void showEditorError(QWidget* parent, const QString& text)
{
    PlainMessageBox(parent, QMessageBox::Critical, text, QMessageBox::Ok).exec();
}

bool confirmEditorAction(QWidget* parent, const QString& text, const QString& action)
{
    PlainMessageBox box(parent, QMessageBox::Warning, text, QMessageBox::Cancel);
    const QPushButton* proceed = box.addButton(action, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == proceed;
}

QMessageBox::StandardButton askAboutUnsavedKernel(QWidget* parent, const QString& name)
{
    PlainMessageBox box(parent, QMessageBox::Question, Tr::tr("Save the changes to %1?").arg(name),
                        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Save);
    return QMessageBox::StandardButton(box.exec());
}

QString askForKernelToOpen(QWidget* parent, const QString& folder)
{
    return QFileDialog::getOpenFileName(parent, Tr::tr("Open Kernel"), folder,
                                        kernelNameFilters().join(";;"));
}

QString askForKernelSavePath(QWidget* parent, const QString& suggestedPath)
{
    const QFileInfo suggested(suggestedPath);
    QFileDialog dialog(parent, Tr::tr("Save Kernel As"), suggested.path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(kernelNameFilters());
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace lw
