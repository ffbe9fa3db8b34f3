#include "tests/bench/python_peers.h"

#include <QFile>

#include <cstdio>

namespace lw {
namespace {

constexpr int peerPatienceMilliseconds = 60'000;

void storeRaw(const QString& path, const HostImage& image)
{
    QFile file(path);
    const auto size = qint64(image.bytes().size());
    if (!file.open(QIODevice::WriteOnly) || file.write(image.samples<char>().data(), size) != size)
        throw Error(QString("Cannot write %1: %2").arg(path, file.errorString()));
}

/// Empty once the process has ended, or has been silent for too long.
QString nextLineOf(QProcess& process)
{
    while (!process.canReadLine() && process.waitForReadyRead(peerPatienceMilliseconds)) {
    }
    return process.readLine().trimmed();
}

} // namespace

PythonPeers::PythonPeers(const BenchImages& images)
{
    storeRaw(folder_.filePath("noise"), images.noise);
    storeRaw(folder_.filePath("field"), images.field);
    storeRaw(folder_.filePath("blobs"), images.blobs);
    for (const char* name : {"OpenCV", "CuPy", "CV-CUDA", "cuCIM", "kornia", "kornia-rs"}) {
        QProcess& process = processes_.emplace_back();
        process.setObjectName(name);
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start("python3", {LAMPWORK_SOURCE_DIR "/tests/bench/peers/libraries.py", name, folder_.path(),
                                  QString::number(images.noise.format.size.width())});
    }
}

PeerTimes PythonPeers::time()
{
    std::vector<QProcess*> ready;
    for (QProcess& process : processes_) {
        const QString answer = nextLineOf(process);
        if (answer.startsWith("ready ")) {
            ready.push_back(&process);
            std::printf("%s %s\n", qPrintable(process.objectName()), qPrintable(answer.section(' ', 1)));
        } else {
            std::printf("%s is left out: %s\n", qPrintable(process.objectName()),
                        qPrintable(answer.isEmpty() ? "its script did not answer." : answer));
            process.kill();
            process.waitForFinished();
        }
    }
    PeerTimes times;
    for (QProcess* process : ready) {
        process->write("go\n");
        for (QString line = nextLineOf(*process); !line.isEmpty(); line = nextLineOf(*process))
            times[line.section('\t', 0, 0)][process->objectName()] = line.section('\t', 1).toDouble();
        if (process->state() != QProcess::NotRunning || process->exitStatus() != QProcess::NormalExit ||
            process->exitCode() != 0)
            std::printf("%s did not finish.\n", qPrintable(process->objectName()));
        process->kill();
        process->waitForFinished();
    }
    return times;
}

} // namespace lw
