#pragma once

#include "tests/app/program_fixture.h"

#include <QStandardPaths>
#include <QThreadPool>

namespace lw {

/// Exports stacks, builds them together, and compares what they make with what `lampwork apply` does.
class ExportFixture : public ProgramOnEveryBackend {
protected:
    struct Outcome {
        bool succeeded = false;
        QString text;
    };

    void SetUp() override
    {
        ProgramOnEveryBackend::SetUp();
        for (const QString tool : {"cmake", "ninja", GetParam() == Backend::Cuda ? "nvcc" : "c++"}) {
            if (!IsSkipped() && QStandardPaths::findExecutable(tool).isEmpty())
                GTEST_SKIP() << tool.toStdString() << " is not installed.";
        }
        environment.insert("CUDAARCHS", "native");
    }

    static void inParallel(qsizetype count, const std::function<void(int)>& work)
    {
        QThreadPool pool;
        for (int number = 0; number < count; ++number)
            pool.start([&work, number] { work(number); });
        pool.waitForDone();
    }

    Outcome execute(const QString& program, const QString& arguments) const
    {
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(program, QProcess::splitCommand(arguments));
        const bool finished = process.waitForFinished(1'800'000);
        return {finished && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                QString::fromUtf8(process.readAll())};
    }

    Outcome executeLampwork(const QString& arguments) const
    {
        return execute(QCoreApplication::applicationDirPath() + "/lampwork", arguments + backend());
    }

    void storeNoise(const QString& name, const ImageFormat& format) const
    {
        const HostImage image = reference::noise(format, quint32(format.size.width()));
        const int bytes = bytesPerSample(format.depth);
        QByteArray file = QString("P7\nWIDTH %1\nHEIGHT %2\nDEPTH %3\nMAXVAL %4\nTUPLTYPE %5\nENDHDR\n")
                              .arg(format.size.width())
                              .arg(format.size.height())
                              .arg(format.hasAlpha ? 4 : 3)
                              .arg(bytes == 1 ? 255 : 65535)
                              .arg(format.hasAlpha ? "RGB_ALPHA" : "RGB")
                              .toLatin1();
        const std::span<char> samples = image.samples<char>();
        for (size_t index = 0; index < samples.size(); ++index) {
            if (format.hasAlpha || index / bytes % 4 != 3)
                file += samples[index ^ size_t(bytes - 1)];
        }
        folder.store(name, file);
    }

    /// Stack N goes into the folder pN, for the depth of `first.pam`.
    void exportAll(const QStringList& stacks)
    {
        inParallel(stacks.size(), [&](int number) {
            const Outcome outcome =
                executeLampwork(QString("export first.pam -o p%1 ").arg(number) + stacks[number]);
            EXPECT_TRUE(outcome.succeeded) << stacks[number].toStdString() << outcome.text.toStdString();
        });
    }

    void buildAll(qsizetype count)
    {
        QString project = "cmake_minimum_required(VERSION 3.20)\nproject(all LANGUAGES CXX" +
                          QString(GetParam() == Backend::Cuda ? " CUDA)\n" : ")\n");
        for (qsizetype number = 0; number < count; ++number) {
            if (QFileInfo::exists(folder.filePath(QString("p%1").arg(number))))
                project += QString("add_subdirectory(p%1)\n").arg(number);
        }
        folder.store("CMakeLists.txt", project.toUtf8());
        // A type without flags leaves the host's code unoptimised, which halves the time.
        const Outcome configured = execute("cmake", "-S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Plain");
        ASSERT_TRUE(configured.succeeded) << configured.text.toStdString();
        const Outcome built = execute("ninja", "-C build --quiet -k 0");
        EXPECT_TRUE(built.succeeded) << built.text.left(20000).toStdString();
    }

    /// Within one code value. Gives what the exported program printed.
    QString expectSamePicture(int number, const QString& stack, const QString& image) const
    {
        const QString ours = QString("ours%1-%2.png").arg(number).arg(image);
        const QString theirs = QString("theirs%1-%2").arg(number).arg(image);
        const std::string subject = (stack + " on " + image + '\n').toStdString();
        const Outcome applied = executeLampwork("apply " + image + " -o " + ours + ' ' + stack);
        const Outcome filtered =
            execute(folder.filePath(QString("build/p%1/filter").arg(number)), image + ' ' + theirs);
        EXPECT_EQ(filtered.succeeded, applied.succeeded)
            << subject << (applied.text + filtered.text).toStdString();
        if (!applied.succeeded || !filtered.succeeded)
            return {};
        const HostImage expected = loadImage(folder.filePath(ours)).image;
        const HostImage result = loadImage(folder.filePath(theirs)).image;
        EXPECT_EQ(result.format.size, expected.format.size) << subject;
        EXPECT_EQ(result.format.hasAlpha, expected.format.hasAlpha) << subject;
        if (result.format.size == expected.format.size) {
            EXPECT_LE(reference::largestError(result, reference::pictureOf(expected)), 1.001) << subject;
        }
        return filtered.text;
    }

    void expectAllMatch(const QStringList& stacks, Depth depth)
    {
        storeNoise("first.pam", {{41, 27}, depth, true});
        storeNoise("second.pam", {{203, 131}, depth, false});
        exportAll(stacks);
        buildAll(stacks.size());
        inParallel(stacks.size(), [&](int number) {
            for (const char* image : {"first.pam", "second.pam"})
                expectSamePicture(number, stacks[number], image);
        });
    }
};

} // namespace lw
