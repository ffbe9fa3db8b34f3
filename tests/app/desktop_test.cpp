#include "app/desktop/desktop.h"
#include "app/desktop/manual_index.h"
#include "app/desktop/manual_view.h"
#include "app/desktop/settings_dialog.h"
#include "app/settings/language.h"
#include "gpu/device/binary_cache.h"
#include "tests/app/window_fixture.h"
#include "widgets/icons.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusServer>
#include <QDBusVariant>
#include <QDBusVirtualObject>

namespace lw {
namespace {

class OnTheDesktop : public WithWorkbench {
protected:
    void startAttached(const Stack& stack = {}, const ComputeOptions& options = {})
    {
        window.reset();
        frameCount = 0;
        window = std::make_unique<MainWindow>(LoadedImage{image}, QString(), stack, options.device);
        Desktop::attach(*window, options);
        showWindow(*window, window->viewport());
    }

    void TearDown() override
    {
        window.reset();
        QSettings().clear();
        applyAppearance({});
    }

    QString dockInFocus() const
    {
        for (const QWidget* each = QApplication::focusWidget(); each; each = each->parentWidget()) {
            if (each == viewport || qobject_cast<const QDockWidget*>(each) || each->objectName() == "toolBar")
                return each->objectName();
        }
        return {};
    }

    static QStringList unnamedIn(const QWidget& root)
    {
        QStringList unnamed;
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            // The parts of a combo or spin box go by its name, and a tab bar by its tabs'.
            if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
                widget->window()->windowType() == Qt::Popup || qobject_cast<QHeaderView*>(widget) ||
                qobject_cast<QTabBar*>(widget))
                continue;
            // That button gets its words as it is shown.
            if (widget->objectName() == "addReachLine" || !widget->accessibleName().isEmpty() ||
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                continue;
            unnamed << QString("%1 '%2' in %3")
                           .arg(widget->metaObject()->className(), widget->objectName(),
                                widget->parent()->metaObject()->className());
        }
        return unnamed;
    }
};

// The window's furniture is the same on every backend.
INSTANTIATE_TEST_SUITE_P(On, OnTheDesktop, testing::Values(Backend::OpenCl),
                         testing::PrintToStringParamName());

TEST_P(OnTheDesktop, EveryControlHasANameAndEveryKeyOneMeaning)
{
    startAttached({presetStep("flashlight")});
    trigger("manual");
    ASSERT_TRUE(eventually([&] { return child<QWidget>("manualSearch")->hasFocus(); }));
    EXPECT_EQ(unnamedIn(*window).join('\n'), "");
    EXPECT_EQ(unnamedIn(SettingsDialog({}, nullptr)).join('\n'), "");

    child<QWidget>("manualWindow")->close();
    activate();
    ASSERT_TRUE(eventually([&] { return window->isActiveWindow(); }));
    for (const char* panel : {"goTo:picture", "goTo:stackDock", "goTo:editorDock"}) {
        trigger(panel);
        QMap<QKeySequence, QString> owners;
        for (const QAction* action : window->findChildren<QAction*>()) {
            const auto* owner = qobject_cast<QWidget*>(action->parent());
            if (action->shortcutContext() == Qt::WidgetWithChildrenShortcut &&
                !owner->isAncestorOf(QApplication::focusWidget()))
                continue;
            const bool isInMenuBar = window->menuBar()->actions().contains(action);
            for (const QKeySequence& keys :
                 isInMenuBar ? QList{QKeySequence::mnemonic(action->text())} : action->shortcuts()) {
                EXPECT_EQ(owners.value(keys), "") << "clashes with " << qPrintable(action->text());
                owners[keys] = action->text();
            }
        }
        EXPECT_GT(owners.size(), 30);
    }
}

TEST_P(OnTheDesktop, KeysLeadOutOfTheEditorAndToEveryPanel)
{
    startAttached({presetStep("flashlight")});
    key(Qt::Key_3, Qt::AltModifier);
    EXPECT_EQ(QApplication::focusWidget(), editor());
    QStringList round;
    do {
        key(Qt::Key_F6);
        round << dockInFocus();
    } while (round.last() != "editorDock" && round.size() < 20);
    EXPECT_THAT(round, testing::IsSupersetOf<QString>({"toolBar", "filterDock", "viewport", "logDock"}));
    EXPECT_THAT(round, testing::Not(testing::Contains("profileDock")));
    key(Qt::Key_F6, Qt::ShiftModifier);
    EXPECT_EQ(dockInFocus(), round.value(round.size() - 2));

    child<QDockWidget>("histogramDock")->close();
    for (const QAction* action : child<QMenu>("panelMenu")->actions()) {
        if (!action->objectName().endsWith("Dock"))
            continue;
        key(action->shortcut()[0].key(), Qt::AltModifier);
        EXPECT_EQ("goTo:" + dockInFocus(), action->objectName());
    }
}

TEST_P(OnTheDesktop, ThePaletteRunsFiltersAndCommands)
{
    startAttached();
    const auto search = [&](const QString& words) {
        key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        type(words);
        return child<QTreeWidget>("commandList")->topLevelItem(0)->text(0);
    };
    EXPECT_EQ(search("black and white"), "Grayscale");
    key(Qt::Key_Escape);
    EXPECT_EQ(search("invert"), "Invert");
    key(Qt::Key_Return);
    EXPECT_LE(errorFrom(inverted), 1);

    EXPECT_EQ(search("bfraftr"), "Before and After");
    key(Qt::Key_Return);
    EXPECT_TRUE(child<QAction>("split")->isChecked());
    EXPECT_EQ(search(""), "Before and After");
    key(Qt::Key_Escape);

    editor()->setFocus();
    EXPECT_EQ(search("qqqq"), "No command matches.");
    key(Qt::Key_Return);
    key(Qt::Key_Escape);
    EXPECT_FALSE(child<QWidget>("commandPalettePanel")->isVisible());
    EXPECT_EQ(QApplication::focusWidget(), editor());
}

TEST_P(OnTheDesktop, TheLayoutIsRememberedAndCanBeReset)
{
    QSettings().setValue("window/layout", QByteArray("damaged"));
    startAttached();
    const int editorWidth = child<QWidget>("editorDock")->width();
    child<QWidget>("logDock")->close();
    window->addDockWidget(Qt::RightDockWidgetArea, child<QDockWidget>("filterDock"));
    window->resizeDocks({child<QDockWidget>("editorDock")}, {editorWidth + 90}, Qt::Horizontal);
    ASSERT_TRUE(window->close());

    startAttached();
    EXPECT_FALSE(child<QWidget>("logDock")->isVisible());
    EXPECT_EQ(window->dockWidgetArea(child<QDockWidget>("filterDock")), Qt::RightDockWidgetArea);
    trigger("resetLayout");
    EXPECT_TRUE(child<QWidget>("logDock")->isVisible());
    EXPECT_EQ(window->dockWidgetArea(child<QDockWidget>("filterDock")), Qt::LeftDockWidgetArea);
    EXPECT_EQ(child<QWidget>("editorDock")->width(), editorWidth);
    EXPECT_LE(window->minimumSizeHint().width(), 1260);
    EXPECT_LE(window->minimumSizeHint().height(), 660);
}

TEST_P(OnTheDesktop, SettingsTakeEffectAndCancelTakesThemBack)
{
    startAttached({presetStep("invert")});
    const auto paper = [&] {
        return editor()->viewport()->grab().toImage().pixelColor(300, 300).lightness();
    };
    const int lineHeight = editor()->textHeight(0);
    const auto edit = [&](QDialog::DialogCode result) {
        answer([=](QWidget* dialog) {
            dialog->findChild<QComboBox*>("theme")->setCurrentText("Dark");
            dialog->findChild<QComboBox*>("language")->setCurrentText("Deutsch");
            dialog->findChild<QComboBox*>("defaultDevice")->setCurrentText("The best OpenCL device");
            dialog->findChild<QSpinBox*>("editorPointSize")->setValue(20);
            dialog->findChild<QSpinBox*>("deviceMemory")->setValue(300);
            dialog->findChild<QPushButton*>("clearCache")->click();
            EXPECT_EQ(BinaryCache().usage().entries, 0);
            EXPECT_TRUE(isDarkPalette(QApplication::palette()));
            static_cast<QDialog*>(dialog)->done(result);
        });
        trigger("settings");
        QApplication::processEvents();
    };
    EXPECT_GT(BinaryCache().usage().entries, 0);
    edit(QDialog::Rejected);
    EXPECT_GT(paper(), 200);
    EXPECT_EQ(editor()->textHeight(0), lineHeight);
    EXPECT_EQ(chosenLanguage(), "");

    edit(QDialog::Accepted);
    EXPECT_LT(paper(), 60);
    EXPECT_GT(editor()->textHeight(0), lineHeight);
    EXPECT_EQ(chosenLanguage(), "de");
    EXPECT_EQ(window->sceneLink().job().memory, 300U << 20);
    EXPECT_EQ(window->sceneLink().device(), DeviceChoice{Backend::OpenCl});
    EXPECT_EQ(Settings::load().theme, ThemeChoice::Dark);
    EXPECT_EQ(QSettings().value("version").toInt(), 1);
}

TEST_P(OnTheDesktop, StoredSettingsYieldToTheCommandLineAndToWhatIsThere)
{
    Settings{.device = {{}, "cuda:a card that was sold:0"}, .memoryMebibytes = 300}.save();
    QSettings().setValue("appearance/theme", "purple");
    QSettings().setValue("compute/timeoutSeconds", -4);
    EXPECT_EQ(Settings::load().theme, ThemeChoice::System);
    EXPECT_EQ(Settings::load().timeoutSeconds, 0);

    startAttached({}, {.memory = 200 << 20});
    EXPECT_LE(errorFrom(original), 1);
    EXPECT_NE(window->sceneLink().job().memory, 300U << 20);
    EXPECT_NE(Settings::load().device.id, "");

    trigger("copySystemReport");
    const std::string report = QApplication::clipboard()->text().toStdString();
    for (const QString& expected : QStringList{deviceInfo().name, deviceInfo().driver, frame.pathReason,
                                               qVersion(), "Display path: ", "OpenGL renderer: "})
        EXPECT_THAT(report, testing::HasSubstr(expected.toStdString()));
    EXPECT_THAT(report, testing::Not(testing::HasSubstr((QDir::homePath() + '/').toStdString())));
}

TEST_P(OnTheDesktop, HelpIsSearchedAndItsLinksAreFollowed)
{
    startAttached();
    key(Qt::Key_F1);
    auto* view = child<ManualView>("manualPage");
    ASSERT_TRUE(eventually([&] { return child<QWidget>("manualSearch")->hasFocus(); }));
    EXPECT_EQ(view->page(), "docs/tutorial.md");
    type("held kernels\n");
    EXPECT_EQ(view->page(), "docs/protection.md");
    const int scroll = view->verticalScrollBar()->value();
    EXPECT_GT(scroll, 0);
    EXPECT_FALSE(view->extraSelections().isEmpty());

    emit view->anchorClicked(QUrl("../kernels/analyse/block-match.cl"));
    EXPECT_TRUE(view->toPlainText().contains("// @name Block Match"));
    key(Qt::Key_Left, Qt::AltModifier);
    EXPECT_EQ(view->page(), "docs/protection.md");
    EXPECT_EQ(view->verticalScrollBar()->value(), scroll);
}

TEST(OfflineHelp, PagesAreGroupedByTask)
{
    const ManualIndex manual;
    QStringList tasks;
    QMap<QString, QString> taskOf;
    for (const ManualSection& section : manual.sections()) {
        taskOf[section.page] = section.task;
        if (tasks.isEmpty() || tasks.last() != section.task)
            tasks << section.task;
    }
    EXPECT_EQ(tasks.removeDuplicates(), 0);
    EXPECT_EQ(taskOf["docs/tutorial.md"], tasks.value(1));
    EXPECT_EQ(taskOf["docs/passes.md"], "To write kernels");
    EXPECT_EQ(taskOf["docs/presets/blurs.md"], "To work on images");
}

TEST(OfflineHelp, EveryLinkLeadsToAFileAndToItsHeading)
{
    const ManualIndex manual;
    QSet<QString> places;
    for (const ManualSection& section : manual.sections())
        places << section.page + '#' + section.anchor
               << section.page + '#' + ManualIndex::anchorOf(section.heading);
    ASSERT_GT(places.size(), 100);
    static const QRegularExpression link(R"(\]\(([\w./-]*)(#[^)]*)?\))");
    for (const ManualSection& section : manual.sections()) {
        for (const QRegularExpressionMatch& match : link.globalMatch(section.text)) {
            const QString page = match.captured(1).isEmpty()
                                     ? section.page
                                     : QDir::cleanPath(section.page + "/../" + match.captured(1));
            EXPECT_TRUE(QFileInfo::exists(ManualIndex::pathOf(page)) &&
                        (match.captured(2).isEmpty() || places.contains(page + match.captured(2))))
                << qPrintable(section.page + ": " + match.captured());
        }
    }
}

TEST(ActionIcons, HaveWholePixelStrokesAtEveryScaleInTheThemesInk)
{
    for (const ThemeChoice theme : {ThemeChoice::Dark, ThemeChoice::Light, ThemeChoice::System}) {
        Theme::instance().choose(theme);
        for (const int size : {16, 18, 24, 27, 32, 36}) {
            const QImage plus = actionIcon("addStep").pixmap(QSize(size, size), 1).toImage();
            QSet<QRgb> acrossAnArm;
            for (int x = 0; x < size; ++x)
                acrossAnArm << plus.pixel(x, size / 4);
            EXPECT_EQ(acrossAnArm, (QSet<QRgb>{0, QApplication::palette().buttonText().color().rgb()}))
                << size;
        }
    }
    EXPECT_TRUE(actionIcon("noSuchAction").isNull());
}

/// Answers every question as the portal of a dark desktop does.
class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& question, const QDBusConnection& bus) override
    {
        return bus.send(
            question.createReply(QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
    }
};

TEST(SystemTheme, FollowsThePortalUnlessOneIsChosen)
{
    const auto becomesDark = [](bool isDark) {
        return QTest::qWaitFor([=] { return isDarkPalette(QApplication::palette()) == isDark; });
    };
    qputenv("GTK_THEME", "Adwaita:dark");
    Theme::instance().choose(ThemeChoice::System);
    EXPECT_TRUE(becomesDark(true));
    qunsetenv("GTK_THEME");
    Theme::instance().choose(ThemeChoice::System);
    EXPECT_TRUE(becomesDark(false));

    const QString path = "/org/freedesktop/portal/desktop";
    const ScratchFolder sockets;
    DarkPortal portal;
    QDBusServer server("unix:path=" + sockets.filePath("portal"));
    std::optional<QDBusConnection> desktop;
    QObject::connect(&server, &QDBusServer::newConnection, &server, [&](const QDBusConnection& peer) {
        desktop.emplace(peer).registerVirtualObject(path, &portal);
    });
    const QDBusConnection ours = QDBusConnection::connectToPeer(server.address(), "portal");
    ASSERT_TRUE(QTest::qWaitFor([&] { return desktop.has_value(); }));
    Theme::instance().followPortal(ours);
    EXPECT_TRUE(becomesDark(true));

    Theme::instance().choose(ThemeChoice::Light);
    EXPECT_TRUE(becomesDark(false));
    Theme::instance().choose(ThemeChoice::System);
    EXPECT_TRUE(becomesDark(true));
    desktop.value_or(ours).send(
        QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
        << "org.freedesktop.appearance"
        << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
    EXPECT_TRUE(becomesDark(false));
    QDBusConnection::disconnectFromPeer("portal");
}

} // namespace
} // namespace lw
