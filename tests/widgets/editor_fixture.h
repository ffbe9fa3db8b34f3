#pragma once

#include "tests/support/printers.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/user.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_panel.h"

namespace lw {

/// An editor panel in a window of its own, with a folder for its files.
class EditorFixture : public testing::Test, public User {
protected:
    using Origin = EditorPanel::Origin;

    void SetUp() override
    {
        QObject::connect(&panel, &EditorPanel::kernelChanged,
                         [this](const KernelText& each) { runs << each; });
        panel.setLibraryFolder(folder.filePath("library"));
        (new QVBoxLayout(&window))->addWidget(&panel);
        window.layout()->addWidget(&otherField);
        window.resize(500, 500);
        window.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(&window));
        activate();
    }

    void activate()
    {
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    QString store(const QString& name, const QByteArray& bytes) const { return folder.store(name, bytes); }

    static std::string bytesOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "unreadable";
    }

    /// Opens a new file and focuses the end of its text.
    QString edit(const QByteArray& bytes, const QString& name = "a.cl")
    {
        const QString path = store(name, bytes);
        panel.openFile(path);
        key(Qt::Key_End, Qt::ControlModifier);
        runs.clear();
        return path;
    }

    template <typename Widget>
    Widget* child(const char* name) const
    {
        return panel.findChild<Widget*>(name);
    }
    template <typename Widget>
    Widget* inTab(const char* name) const
    {
        return tabs()->currentWidget()->findChild<Widget*>(name);
    }
    QTabWidget* tabs() const { return child<QTabWidget>("kernelTabs"); }
    CodeEditor* editor() const { return inTab<CodeEditor>("codeEditor"); }
    QString text() const { return panel.current().value_or(KernelText{}).text; }
    void trigger(const char* action) const { child<QAction>(action)->trigger(); }

    bool waitForRunOf(const QString& wanted) const
    {
        return QTest::qWaitFor([&] { return !runs.isEmpty() && runs.last().text == wanted; });
    }

    ScratchFolder folder;
    QList<KernelText> runs;
    QWidget window;
    EditorPanel panel;
    QLineEdit otherField;
};

} // namespace lw
