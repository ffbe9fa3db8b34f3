#pragma once

#include "app/window/image_commands.h"
#include "app/window/journal.h"

namespace lw {

/// Opens, saves and closes projects and recipes, and asks what must be asked on the way.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    ProjectCommands(QWidget& window, Document& document, DocumentTabs& tabs, ImageCommands& images);

    void chooseAndOpen();
    /// An image or a project opens in a tab, and a recipe replaces the stack.
    void open(const QString& path);
    /// False if it was not opened.
    bool restore(const UnsavedProject& work, bool hasOwnImageFile);
    /// Its steps come after those of the stack, or else replace them.
    void chooseAndLoadRecipe(bool appends = false);

    /// All give false where nothing was written.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void chooseAndSaveRecipe();
    bool saveAsFilter();
    void copyCommandLine();
    void copyPython();

    /// Looks for the selected step's missing kernel, or asks about those that have not been read.
    void mendSelectedStep();

    /// Both ask about unsaved work. The second gives false if the user cancelled.
    void closeTab(int index);
    bool confirmLosingAll();
    /// Those that saved projects hold.
    QList<KernelText> savedKernels() const;

signals:
    void notice(const QString& text);

private:
    /// The steps that run, with nothing that they have no use for.
    Project recipeInUse() const;
    std::optional<DocumentContents> load(const Project& project, const QList<int>& admitted = {});
    /// The path changes where the user has found the image elsewhere.
    std::optional<LoadedImage> loadOrLocate(QString& path, RawFormat raw);
    /// Asks about the kernels that are neither trusted nor among the `admitted` steps.
    StackEntries entriesOf(const std::vector<StoredStep>& steps, const QList<int>& admitted = {});
    void takeStackOf(const Project& recipe, const QString& path, const QString& checksum);

    enum class Form { Project, Recipe };
    /// Asks whatever must be asked first. False where nothing was written.
    bool write(const QString& path, Form form);
    bool chooseAndWrite(Form form);
    bool hasChangedOnDisk(const QString& path) const;
    QString choosePath(const QString& title, const QString& filter, const char* suffix);
    bool confirmLosing();

    QWidget& window_;
    Document& document_;
    DocumentTabs& tabs_;
    ImageCommands& images_;
    /// Of the recipes that were loaded or saved here, by their canonical paths.
    QMap<QString, QString> recipeChecksums_;
};

} // namespace lw
