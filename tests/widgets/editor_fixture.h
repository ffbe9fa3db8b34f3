#pragma once

#include "tests/support/printers.h"
#include "widgets/editor/code_editor.h"
#include "widgets/editor/editor_panel.h"

#include <QtTest>
#include <QtWidgets>

#include <gmock/gmock.h>

namespace lw {

/// An editor panel in a window of its own, with a folder for its files.
class EditorFixture : public testing::Test {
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

    void TearDown() override { EXPECT_TRUE(answers.isEmpty()) << "An expected dialog never came."; }

    void activate()
    {
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }

    QString store(const QString& name, const QByteArray& bytes) const
    {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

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

    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    static void type(const QString& keys)
    {
        for (const QChar each : keys)
            QTest::keyClick(QApplication::focusWidget(), each == '\n' ? '\r' : each.toLatin1());
    }

    bool waitForRunOf(const QString& wanted) const
    {
        return QTest::qWaitFor([&] { return !runs.isEmpty() && runs.last().text == wanted; });
    }

    /// Queues an answer for the next dialog that opens.
    void answer(std::function<void(QWidget*)> respond)
    {
        answers << std::move(respond);
        if (dialogPoll.isActive())
            return;
        dialogPoll.disconnect();
        dialogPoll.callOnTimeout([this] {
            if (QWidget* dialog = QApplication::activeModalWidget(); dialog && !answers.isEmpty())
                answers.takeFirst()(dialog);
        });
        dialogPoll.start(5);
    }

    void answerBox(const QString& expectedWords, const QString& button)
    {
        answer([=](QWidget* dialog) {
            auto* box = qobject_cast<QMessageBox*>(dialog);
            ASSERT_TRUE(box);
            EXPECT_EQ(box->textFormat(), Qt::PlainText);
            EXPECT_THAT(box->text().toStdString(), testing::HasSubstr(expectedWords.toStdString()));
            for (QAbstractButton* each : box->buttons()) {
                if (each->text().remove('&').contains(button))
                    return each->click();
            }
            ADD_FAILURE() << "No button " << button.toStdString();
            box->reject();
        });
    }

    void answerFileName(const QString& name)
    {
        answer([=](QWidget* dialog) {
            auto* chooser = qobject_cast<QFileDialog*>(dialog);
            ASSERT_TRUE(chooser);
            chooser->setOption(QFileDialog::DontConfirmOverwrite);
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(name);
            static_cast<QDialog*>(chooser)->accept();
        });
    }

    QTemporaryDir folder;
    QList<KernelText> runs;
    QWidget window;
    EditorPanel panel;
    QLineEdit otherField;

private:
    QList<std::function<void(QWidget*)>> answers;
    QTimer dialogPoll;
};

} // namespace lw
