// Brings the catalogues in translations/ up to date, or with --check leaves them as they are, and then
// lists what they lack.

#include "gpu/base/error.h"
#include "tests/translations/catalogue.h"
#include "tests/translations/kernel_strings.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>

namespace lw {
namespace {

/// Returns lupdate's warnings of strings that it files where the program will not look.
QStringList updateCatalogue(const QString& path, const QString& furtherSource)
{
    QStringList arguments = {"-silent", "-no-obsolete", "-locations", "none", "-extensions", "cpp,h"};
    if (path.endsWith("_en.ts"))
        arguments << "-pluralonly";
    arguments += {"-I", ".", "app", "gpu", "widgets", furtherSource, "-ts", path};
    QProcess lupdate;
    lupdate.setWorkingDirectory(LAMPWORK_SOURCE_DIR);
    lupdate.start(LAMPWORK_LUPDATE, arguments);
    const bool hasWorked = lupdate.waitForFinished(-1) && lupdate.exitStatus() == QProcess::NormalExit &&
                           lupdate.exitCode() == 0;
    const QString warnings = QString::fromLocal8Bit(lupdate.readAllStandardError());
    if (!hasWorked)
        throw Error(LAMPWORK_LUPDATE " failed: " + (warnings.isEmpty() ? lupdate.errorString() : warnings));
    QStringList lines = warnings.split('\n', Qt::SkipEmptyParts);
    // It says this of any return type with a scope. Where that matters, the catalogue shows it.
    lines.removeIf([](const QString& line) { return line.contains("Qualifying with unknown"); });
    return lines;
}

QStringList faultsOfAllCatalogues(bool mayWrite)
{
    const QTemporaryDir scratch;
    QFile strings(scratch.filePath("strings.cpp"));
    if (!strings.open(QIODevice::WriteOnly) ||
        strings.write(stringsOutsideTheCode(LAMPWORK_SOURCE_DIR).toUtf8()) < 0 || !strings.flush())
        throw Error(strings.fileName() + ": " + strings.errorString());

    QStringList faults;
    for (const QFileInfo& file : QDir(LAMPWORK_SOURCE_DIR "/translations").entryInfoList({"*.ts"})) {
        const QString updated = mayWrite ? file.filePath() : scratch.filePath(file.fileName());
        if (!mayWrite && !QFile::copy(file.filePath(), updated))
            throw Error("Cannot copy " + file.filePath());
        faults += updateCatalogue(updated, strings.fileName());
        faults += catalogueFaults(file.filePath(), updated);
    }
    faults.removeDuplicates();
    return faults;
}

} // namespace
} // namespace lw

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    if (!arguments.isEmpty() && arguments != QStringList("--check")) {
        std::fputs("Usage: ./dev translations [--check]\n", stderr);
        return 2;
    }
    try {
        const QStringList faults = lw::faultsOfAllCatalogues(arguments.isEmpty());
        if (faults.isEmpty())
            return 0;
        std::fprintf(stderr, "%s\nSee docs/languages.md.\n", qUtf8Printable(faults.join('\n')));
    } catch (const lw::Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
    }
    return 1;
}
