#include "app/desktop/desktop.h"
#include "app/settings/language.h"
#include "app/window/main_window.h"
#include "gpu/base/translation.h"
#include "gpu/library/parse.h"
#include "gpu/library/preset_words.h"
#include "tests/app/program_fixture.h"
#include "widgets/gallery/filter_catalog.h"
#include "widgets/parameters/parameter_panel.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLibraryInfo>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

namespace lw {
namespace {

using testing::HasSubstr;

class Languages : public testing::Test, public ProgramRunner {
protected:
    ~Languages() override
    {
        installTranslations("en");
        QSettings().remove("language");
    }
};

TEST_F(Languages, TheFirstLocaleThatWeSpeakDecides)
{
    EXPECT_EQ(languageForLocales({"de-AT"}), "de");
    EXPECT_EQ(languageForLocales({"fr-FR", "zh-Hans-SG", "de"}), "zh_CN");
    EXPECT_EQ(languageForLocales({"en-GB", "de"}), "en");
    for (const char* other : {"zh-TW", "fr", "C", "../nonsense"})
        EXPECT_EQ(languageForLocales({other}), "en") << other;
}

TEST_F(Languages, TheVariableComesBeforeTheSettingsAndThoseBeforeTheSystem)
{
    environment.remove("LAMPWORK_LANGUAGE");
    environment.insert("LANGUAGE", "de_DE");
    expectFailure("--nonsense", 2, "Unbekannte Option");

    setChosenLanguage("zh_CN");
    EXPECT_EQ(chosenLanguage(), "zh_CN");
    expectFailure("--nonsense", 2, "未知选项");

    environment.insert("LAMPWORK_LANGUAGE", "en");
    expectFailure("--nonsense", 2, "Unknown option");

    setChosenLanguage("one that a later version has");
    EXPECT_EQ(chosenLanguage(), "");
}

TEST_F(Languages, AMissingDisplayIsExplainedInTheLanguage)
{
    environment.insert("LAMPWORK_LANGUAGE", "de");
    environment.insert("QT_QPA_PLATFORM", "xcb");
    expectFailure("in.png", 1, "Es gibt keine Anzeige");
}

TEST_F(Languages, TheWorkerSpeaksItButKeepsTheFormOfADiagnostic)
{
    environment.insert("LAMPWORK_LANGUAGE", "de");
    folder.store("open.cl", "float4 filter(Image src, int2 p) {");
    expectFailure("check open.cl --backend opencl", 1,
                  "open.cl:1:34: error: Dieses „{“ wird nie geschlossen.");

    installTranslations("zh_CN");
    const Outcome reply = Worker().run({.stack = {{{"open.cl", "{"}}}}, CheckRequest());
    EXPECT_THAT(reply.failure().toStdString(), HasSubstr("没有闭合"));
}

TEST_F(Languages, JsonIsTheSameInAll)
{
    const auto listing = [&](const QString& language, const QString& options) {
        environment.insert("LAMPWORK_LANGUAGE", language);
        EXPECT_EQ(lampwork("filters blend" + options), 0);
        return output;
    };
    const std::string english = listing("en", " --json");
    EXPECT_EQ(listing("de", " --json"), english);
    EXPECT_EQ(listing("zh_CN", " --json"), english);
    EXPECT_THAT(listing("de", ""), AllOf(HasSubstr("Legt ein zweites Bild"), HasSubstr("-p mode=Normal")));
}

TEST_F(Languages, ExportedCodeIsTheSameInAll)
{
    const auto exported = [&](const QString& language) {
        environment.insert("LAMPWORK_LANGUAGE", language);
        EXPECT_EQ(lampwork("export -f levels --backend opencl --overwrite -o project"), 0) << errors;
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder.filePath("project"), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString name = QDir(folder.path()).relativeFilePath(each.next());
            files[name] = folder.bytesOf(name);
        }
        return files;
    };
    const QMap<QString, QByteArray> english = exported("en");
    EXPECT_TRUE(english.contains("project/README.md"));
    EXPECT_TRUE(exported("zh_CN") == english);
}

TEST_F(Languages, PluralsAndQtsOwnButtonsFollow)
{
    const auto message = [](int count) {
        return Tr::tr("There should be %n number(s), not %1.", nullptr, count);
    };
    EXPECT_EQ(message(1), "There should be 1 number, not %1.");
    EXPECT_EQ(message(3), "There should be 3 numbers, not %1.");
    installTranslations("de");
    EXPECT_EQ(message(1), "Es sollte 1 Zahl sein, nicht %1.");
    EXPECT_EQ(message(3), "Es sollten 3 Zahlen sein, nicht %1.");
    if (!QFile::exists(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_de.qm"))
        GTEST_SKIP() << "Qt's own translations are not installed.";
    EXPECT_THAT(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().front()->text().toStdString(),
                HasSubstr("Abbrechen"));
}

TEST_F(Languages, PresetsAreFoundByEitherNameAndOwnKernelsAreLeftAlone)
{
    installTranslations("zh_CN");
    FilterCatalog catalog;
    catalog.refresh();
    const auto found = [&](const QString& words) {
        QStringList ids;
        for (const CatalogEntry& entry : catalog.entries()) {
            if (entry.fit(words) != CatalogEntry::Fit::None)
                ids << entry.file.id;
        }
        return ids;
    };
    EXPECT_EQ(found("高斯"), QStringList("gaussian"));
    EXPECT_EQ(found("Gaussian Blur"), QStringList("gaussian"));
    EXPECT_EQ(catalog.entries().front().menu, "光照");

    KernelSource source = loadKernelSource("gaussian");
    EXPECT_EQ(shownName(*parseKernel(source)), "高斯模糊");
    source.path = folder.filePath("gaussian.cl");
    EXPECT_EQ(shownName(*parseKernel(source)), "Gaussian Blur");
}

TEST_F(Languages, ATranslatedChoiceGivesTheKernelsOwnValue)
{
    installTranslations("de");
    const KernelPtr blend = parseKernel(loadKernelSource("blend"));
    ParameterPanel panel;
    panel.setParameters(blend->parameters, {64, 64}, PresetWords(blend->source.path));
    panel.setValues({{"mode", "Darken"}});
    auto* mode = panel.findChild<QComboBox*>("mode");
    EXPECT_EQ(mode->currentText(), "Abdunkeln");
    EXPECT_EQ(mode->accessibleName(), "Modus");

    const QSignalSpy edits(&panel, &ParameterPanel::valueEdited);
    QTest::keyClick(mode, Qt::Key_Down);
    ASSERT_EQ(edits.size(), 1);
    EXPECT_EQ(edits.front(), QVariantList({"mode", "Lighten"}));
}

/// The entries of a menu, and of those under it, whose mnemonic an earlier one has.
QStringList clashesIn(const QWidget& menu)
{
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << taken[key] + " and " + action->text();
        taken[key] = action->text();
        if (action->menu())
            clashes += clashesIn(*action->menu());
    }
    return clashes;
}

TEST_F(Languages, NoMenuHasAMnemonicTwiceAndNoButtonShowsOne)
{
    for (const UiLanguage& language : uiLanguages()) {
        installTranslations(language.code);
        MainWindow window(LoadedImage{input}, QString(), {}, DeviceChoice{Backend::OpenCl});
        Desktop::attach(window, {});
        EXPECT_EQ(clashesIn(*window.menuBar()).join('\n').toStdString(), "");
        for (const QToolButton* button : window.findChildren<QToolButton*>()) {
            if (button->defaultAction()) {
                EXPECT_THAT((button->text() + ' ' + button->toolTip().section(" (", 0, 0)).toStdString(),
                            Not(testing::ContainsRegex(R"(\([A-Z]\))")));
            }
        }
    }
}

} // namespace
} // namespace lw
