#include "app/window/project_commands.h"

#include "app/project/shell_command.h"
#include "app/project/trusted_kernels.h"
#include "widgets/plain_text.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QPushButton>

namespace lw {
namespace {

/// A name that no file beside the project has yet.
QString imagePathBeside(const QString& projectPath, Depth depth)
{
    const QFileInfo project(projectPath);
    const QString suffix = depth == Depth::Float32 ? ".tif" : ".png";
    QString path = project.absoluteDir().filePath(project.completeBaseName() + "-image" + suffix);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = project.absoluteDir().filePath(project.completeBaseName() + "-image-" +
                                              QString::number(number) + suffix);
    return path;
}

} // namespace

ProjectCommands::ProjectCommands(QWidget& window, Document& document, DocumentTabs& tabs,
                                 ImageCommands& images)
    : window_(window), document_(document), tabs_(tabs), images_(images)
{
    connect(&images.recentFiles(), &RecentFilesMenu::chosen, this, &ProjectCommands::open);
    connect(&images, &ImageCommands::filePasted, this, &ProjectCommands::open);
    connect(&tabs, &QTabBar::tabCloseRequested, this, &ProjectCommands::closeTab);
}

bool ProjectCommands::save()
{
    const QString path = document_.contents().projectPath;
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool ProjectCommands::saveAs()
{
    const QString path = choosePath(tr("Save Project As"), tr("Projects (*.%1)"), projectSuffix);
    return !path.isEmpty() && saveTo(path);
}

bool ProjectCommands::saveTo(const QString& path)
{
    DocumentContents contents = tabs_.current();
    DocumentState& state = contents.now;
    try {
        if (state.path.isEmpty()) {
            state.path = imagePathBeside(path, state.image.image.format.depth);
            saveImage(state.path, state.image.image, state.image.metadata.get());
        }
        write(path, contents.toProject());
    } catch (const Error& error) {
        showError(&window_, error.message());
        return false;
    }
    document_.markSaved(state, QFileInfo(path).absoluteFilePath());
    images_.recentFiles().add(path);
    return true;
}

void ProjectCommands::chooseAndSaveRecipe()
{
    const QString path = choosePath(tr("Save Recipe"), tr("Recipes (*.%1)"), recipeSuffix);
    if (path.isEmpty())
        return;
    Project recipe{.stack = document_.contents().toProject().stack};
    try {
        // What a person or a later version has added to the file stays.
        if (const Project old = readProject(path); old.image.isEmpty())
            recipe.unknown = old.unknown;
    } catch (const Error&) {
        recipe.unknown = {};
    }
    try {
        write(path, recipe);
    } catch (const Error& error) {
        showError(&window_, error.message());
    }
}

void ProjectCommands::write(const QString& path, const Project& project)
{
    if (document_.contents().hasImageAt(path))
        throw Error(tr("'%1' is the image itself. Choose another name.").arg(path));
    writeProject(path, project);
    for (size_t index = 0; index < project.stack.size(); ++index) {
        if (document_.entries()[index].filter)
            trust(project.stack[index]);
    }
    emit notice(tr("Saved %1").arg(QFileInfo(path).fileName()));
}

QString ProjectCommands::choosePath(const QString& title, const QString& filter, const char* suffix)
{
    const DocumentContents& contents = document_.contents();
    QFileDialog dialog(&window_, title,
                       contents.projectPath.isEmpty() ? images_.startFolder()
                                                      : QFileInfo(contents.projectPath).path(),
                       filter.arg(suffix) + ";;" + tr("All files (*)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(QFileInfo(contents.title()).completeBaseName() + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void ProjectCommands::copyCommandLine()
{
    Project project = document_.contents().toProject();
    for (size_t index = 0; index < project.stack.size(); ++index) {
        const StackEntry& entry = document_.entries()[index];
        const Values inUse = entry.runs() ? entry.stepToRun().values : Values();
        project.stack[index].setAside.clear();
        project.stack[index].files.removeIf(
            [&](Values::iterator each) { return !inUse.contains(each.key()); });
    }
    const QString input = project.image.isEmpty() ? "input.png" : project.image;
    QGuiApplication::clipboard()->setText(applyCommandFor(project.stack, input, "./" + images_.resultName()));
    emit notice(project.image.isEmpty()
                    ? tr("The command is on the clipboard. Put your image in place of input.png.")
                    : tr("The command is on the clipboard."));
}

void ProjectCommands::closeTab(int index)
{
    const int before = tabs_.currentIndex();
    tabs_.setCurrentIndex(index);
    if (!confirmLosing())
        return;
    tabs_.closeCurrent();
    if (before != index)
        tabs_.setCurrentIndex(before > index ? before - 1 : before);
}

bool ProjectCommands::confirmLosingAll()
{
    const std::vector<DocumentContents> all = tabs_.all();
    for (int index = 0; index < int(all.size()); ++index) {
        if (!all[index].hasUnsavedWork())
            continue;
        tabs_.setCurrentIndex(index);
        if (!confirmLosing())
            return false;
    }
    return true;
}

bool ProjectCommands::confirmLosing()
{
    const DocumentContents& contents = document_.contents();
    if (!contents.hasUnsavedWork())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Unsaved Work"), {}, QMessageBox::Discard | QMessageBox::Cancel,
                    &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to %1?").arg(contents.title()));
    QPushButton* project = box.addButton(tr("Save &Project"), QMessageBox::AcceptRole);
    // A picture alone would lose a kernel's text.
    const bool offersImage = contents.projectPath.isEmpty() &&
                             std::ranges::none_of(contents.toProject().stack, [](const StoredStep& each) {
                                 return each.text.has_value();
                             });
    const QPushButton* image =
        offersImage ? box.addButton(tr("Save &Image"), QMessageBox::AcceptRole) : nullptr;
    box.setDefaultButton(project);
    box.exec();
    if (box.clickedButton() == project)
        return save();
    return image && box.clickedButton() == image ? images_.chooseAndSave()
                                                 : box.clickedButton() == box.button(QMessageBox::Discard);
}

QList<KernelText> ProjectCommands::savedKernels() const
{
    QList<KernelText> kernels;
    for (const DocumentContents& contents : tabs_.all()) {
        try {
            for (const StoredStep& step : readProject(contents.projectPath).stack) {
                if (step.text)
                    kernels << KernelText{sourceOfStored(step).path, *step.text};
            }
        } catch (const Error&) {
            continue;
        }
    }
    return kernels;
}

} // namespace lw
