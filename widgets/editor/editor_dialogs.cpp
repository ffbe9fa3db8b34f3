#include "widgets/editor/editor_dialogs.h"

#include "gpu/base/error.h"

#include <QFileDialog>

namespace lw {
namespace {

QStringList kernelNameFilters()
{
    return {Tr::tr("Kernels and headers (*.cl *.cu *.dctl *.h *.cuh *.clh *.inc)"), Tr::tr("All files (*)")};
}

} // namespace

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
