#include "app/window/journal.h"

#include "gpu/base/error.h"
#include "gpu/base/installation.h"
#include "gpu/base/strict_save_file.h"
#include "gpu/display/held_kernels.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUuid>

#include <optional>
#include <sys/file.h>

namespace lw {
namespace {

/// Each is that of the newest project in it, plus one. An older Lampwork then leaves the journal alone.
constexpr int oldestJournalVersion = 2;
constexpr int newestJournalVersion = 4;

/// In the order of KernelOrigin.
QStringList originIds()
{
    return {"file", "preset", "new"};
}

QByteArray encodeJournal(const JournalContents& contents)
{
    QJsonArray unsaved;
    for (const UnsavedKernel& each : contents.unsaved) {
        unsaved << QJsonObject{{"path", each.kernel.path},
                               {"text", each.kernel.text},
                               {"origin", originIds().at(int(each.origin))},
                               {"stored", each.storedText}};
    }
    QJsonArray projects;
    int version = oldestJournalVersion;
    for (const UnsavedProject& each : contents.projects) {
        version = std::max(version, formatVersionOf(each.project) + 1);
        QJsonArray admitted;
        std::ranges::copy(each.admitted, std::back_inserter(admitted));
        projects << QJsonObject{{"path", each.path},
                                {"checksum", each.checksum},
                                {"admitted", admitted},
                                {"project", encodeProject(each.project, {})}};
    }
    return QJsonDocument(QJsonObject{{"version", version},
                                     {"projects", projects},
                                     {"unsaved", unsaved},
                                     {"running", QJsonArray::fromStringList(contents.running)}})
        .toJson();
}

std::optional<JournalContents> decodeJournal(const QJsonObject& root)
{
    if (root["version"].toInt() < oldestJournalVersion || !root["unsaved"].isArray())
        return {};
    JournalContents contents;
    for (const auto& entry : root["unsaved"].toArray()) {
        const QJsonObject each = entry.toObject();
        const qsizetype origin = originIds().indexOf(each["origin"].toString());
        if (origin < 0 || each["path"].toString().isEmpty() || !each["text"].isString())
            return {};
        contents.unsaved << UnsavedKernel{{each["path"].toString(), each["text"].toString()},
                                          KernelOrigin(origin),
                                          each["stored"].toString()};
    }
    try {
        for (const auto& entry : root["projects"].toArray()) {
            const QJsonObject each = entry.toObject();
            contents.projects.push_back(
                {each["path"].toString(), decodeProject(each["project"].toObject(), {})});
            contents.projects.back().checksum = each["checksum"].toString();
            for (const auto& index : each["admitted"].toArray())
                contents.projects.back().admitted << index.toInt(-1);
        }
    } catch (const Error&) {
        return {};
    }
    // They become file names.
    static const QRegularExpression fingerprint("^[0-9a-f]{64}$");
    contents.running = root["running"].toVariant().toStringList().filter(fingerprint);
    return contents;
}

} // namespace

Journal::Journal() : Journal(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {}

QString Journal::folder()
{
    return stateFolder() + "/journal";
}

QString Journal::imageFolder()
{
    return folder() + "/images";
}

std::vector<Journal> Journal::claimAbandoned()
{
    std::vector<Journal> claimed;
    for (const QFileInfo& file :
         QDir(folder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        Journal journal(folder() + '/' + file.completeBaseName());
        if (!journal.lock())
            continue;
        // Its window may have closed since the listing.
        if (QFile::exists(journal.path()))
            claimed.push_back(std::move(journal));
        else
            journal.unlock();
    }
    return claimed;
}

JournalContents Journal::read()
{
    QFile file(path());
    if (!file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("Cannot read the journal %1: %2.").arg(path(), file.errorString()));
    const QJsonObject root = QJsonDocument::fromJson(file.readAll()).object();
    if (root["version"].toInt() > newestJournalVersion)
        throw Error(Tr::tr("The journal %1 is from a newer Lampwork, and is kept for that.").arg(path()));
    if (const std::optional<JournalContents> contents = decodeJournal(root))
        return *contents;
    if (file.rename(stem_ + ".damaged"))
        unlock();
    throw Error(Tr::tr("A journal of unsaved work is damaged. It is kept as %1.").arg(file.fileName()));
}

void Journal::write(const JournalContents& contents)
{
    if (contents == JournalContents())
        return remove();
    // The text is as private as the files that it came from may be.
    if (!lock_ && QDir().mkpath(folder()))
        QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!lock_ && !lock())
        throw Error(Tr::tr("Unsaved work is not journalled: cannot lock a file in %1.").arg(folder()));
    StrictSaveFile file(path());
    if (!file.open(QIODevice::WriteOnly) || file.write(encodeJournal(contents)) < 0 || !file.commit())
        throw Error(Tr::tr("Unsaved work is not journalled: %1: %2.").arg(path(), file.errorString()));
}

void Journal::remove()
{
    if (lock_)
        QFile::remove(path());
    unlock();
    if (QDir(folder()).isEmpty(QDir::Files))
        QDir(imageFolder()).removeRecursively();
}

bool Journal::lock()
{
    auto file = std::make_unique<QFile>(stem_ + ".lock");
    if (file->open(QIODevice::ReadWrite) && flock(file->handle(), LOCK_EX | LOCK_NB) == 0)
        lock_ = std::move(file);
    return lock_ != nullptr;
}

void Journal::unlock()
{
    if (lock_)
        std::exchange(lock_, nullptr)->remove();
}

} // namespace lw
