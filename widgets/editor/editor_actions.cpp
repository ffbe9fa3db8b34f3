#include "widgets/editor/editor_actions.h"

#include "gpu/language/text_file.h"
#include "gpu/library/preset_words.h"
#include "widgets/icons.h"
#include "widgets/menu_words.h"
#include "widgets/plain_text.h"

#include <QDir>
#include <QMenu>
#include <QRegularExpression>
#include <QToolBar>
#include <QToolButton>

namespace lw {
namespace {

void addKernelTemplates(QMenu* menu)
{
    static const QRegularExpression nameLine(R"(//\s*@name[ \t]+(.*\S))");
    for (const QFileInfo& file :
         QDir(":/resources/templates").entryInfoList({"*.cl", "*.cu", "*.dctl"}, QDir::Files, QDir::Name)) {
        const QString name = nameLine.match(readTextFile(file.filePath()).text).captured(1);
        const QString shown = QCoreApplication::translate(PresetWords::templateContext, name.toUtf8());
        menu->addAction(literalLabel(shown.isEmpty() ? file.fileName() : shown))->setData(file.filePath());
    }
}

} // namespace

EditorActions::EditorActions(QWidget* panel) : newKernel(new QMenu(tr("&New Kernel"), panel))
{
    newKernel->setObjectName("newKernelMenu");
    newKernel->setIcon(actionIcon("newKernelMenu"));
    addKernelTemplates(newKernel);

    const auto add = [&](const char* name, const QString& text, const QList<QKeySequence>& keys) {
        auto* action = new QAction(actionIcon(name), text, panel);
        action->setObjectName(name);
        action->setShortcuts(keys);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setIconText(wordsOfMenuEntry(text));
        action->setToolTip(action->iconText());
        if (!keys.isEmpty())
            action->setToolTip(
                tr("%1 (%2)").arg(action->toolTip(), keys.first().toString(QKeySequence::NativeText)));
        panel->addAction(action);
        return action;
    };
    open = add("openKernel", tr("Open &Kernel..."), {Qt::CTRL | Qt::SHIFT | Qt::Key_O});
    save = add("saveKernel", tr("Sa&ve Kernel"), {Qt::CTRL | Qt::Key_S});
    saveAs = add("saveKernelAs", tr("Save Kerne&l As..."), {Qt::CTRL | Qt::ALT | Qt::Key_S});
    revert = add("revertToPreset", tr("Revert &to Preset"), {});
    closeTab = add("closeKernel", tr("&Close Kernel"), {Qt::CTRL | Qt::Key_W});
    find = add("find", tr("&Find..."), {Qt::CTRL | Qt::Key_F});
    findNext = add("findNextMatch", tr("Find &Next"), {Qt::Key_F3});
    findPrevious = add("findPreviousMatch", tr("Find Pre&vious"), {Qt::SHIFT | Qt::Key_F3});
    replace = add("replace", tr("Rep&lace..."), {Qt::CTRL | Qt::Key_H});
    goToLine = add("goToLine", tr("&Go to Line..."), {Qt::CTRL | Qt::Key_G, Qt::CTRL | Qt::Key_L});
    toggleComment = add("toggleComment", tr("Toggle Co&mment"), {Qt::CTRL | Qt::Key_Slash});
    complete = add("completeWord", tr("Complete &Word"), {Qt::CTRL | Qt::Key_Space});
    rebuild = add("rebuild", tr("Re&build"), {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    debug = add("debug", tr("&Debug"), {});
    debug->setToolTip(tr("Find stray reads and writes, races and divergent barriers in a checked run"));
    watch = add("watchExpression", tr("Watch E&xpression"), {Qt::CTRL | Qt::Key_I});
    tune = add("tune", tr("Tun&e..."), {});
    tune->setToolTip(tr("Find the group size and @tune constants that are quickest on this device"));

    // These are wanted while the picture has the focus too.

    open->setShortcutContext(Qt::WindowShortcut);
    rebuild->setShortcutContext(Qt::WindowShortcut);
    open->setIconText(tr("Open"));
    save->setIconText(tr("Save"));
    revert->setIconText(tr("Revert"));
}

QToolBar* EditorActions::createToolBar(QWidget* parent) const
{
    auto* bar = new QToolBar(tr("Kernel tools"), parent);
    bar->setObjectName("editorToolBar");
    newKernel->menuAction()->setIconText(tr("New"));
    newKernel->menuAction()->setToolTip(wordsOfMenuEntry(newKernel->title()));
    bar->addAction(newKernel->menuAction());
    if (auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(newKernel->menuAction())))
        button->setPopupMode(QToolButton::InstantPopup);
    bar->addActions({open, save, revert});
    bar->addSeparator();
    bar->addAction(find);
    auto* gap = new QWidget(bar);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({debug, tune, rebuild});
    showAsIcons(*bar, {debug, tune, rebuild});
    return bar;
}

} // namespace lw
