#pragma once

#include "app/files/image_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/worker_fixture.h"

#include <QJsonDocument>
#include <QProcess>

namespace lw {

/// Runs the real program, without a display, in a folder that holds `in.png`.
class ProgramRunner {
public:
    ProgramRunner()
    {
        saveImage(folder.filePath("in.png"), input, nullptr);
        for (const char* variable : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(variable);
    }

    /// The exit status, or -1 for a crash.
    int lampwork(const QString& arguments)
    {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(QCoreApplication::applicationDirPath() + "/lampwork",
                      QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(120'000));
        output = process.readAllStandardOutput().toStdString();
        errors = process.readAllStandardError().toStdString();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// Also that it leaves no file behind.
    void expectFailure(const QString& arguments, int status, const char* words)
    {
        const QStringList before = folder.names();
        EXPECT_EQ(lampwork(arguments), status) << arguments.toStdString();
        EXPECT_THAT(errors, testing::HasSubstr(words)) << arguments.toStdString();
        EXPECT_EQ(folder.names(), before) << arguments.toStdString();
    }

    double errorOf(const QString& name, const reference::Picture& expected) const
    {
        return reference::largestError(loadImage(folder.filePath(name)).image, expected);
    }

    QJsonDocument json(const QString& name) const { return QJsonDocument::fromJson(folder.bytesOf(name)); }

    ScratchFolder folder;
    const HostImage input = reference::noise({{41, 27}, Depth::UInt8, true});
    const reference::Picture inverted = reference::invert(reference::pictureOf(input));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    std::string output;
    std::string errors;
};

class ProgramOnEveryBackend : public OnEveryBackend, public ProgramRunner {
protected:
    QString backend() const { return " --backend " + backendId(GetParam()); }
};

} // namespace lw
