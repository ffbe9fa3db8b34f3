#include "gpu/base/shared_memory.h"

#include "gpu/base/error.h"

#include <QDir>
#include <QLocale>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace lw {
namespace {

Error reservationFailure(size_t size, int code)
{
    return Error(Tr::tr("Cannot reserve %1 of memory: %2")
                     .arg(QLocale().formattedDataSize(qint64(size)), qt_error_string(code)));
}

/// Pages are granted when first touched, where a shortage would be a kill and no error.
std::atomic<size_t> largestInMemory = size_t(sysconf(_SC_PHYS_PAGES)) * size_t(sysconf(_SC_PAGESIZE)) / 8;

int createInMemory(size_t size)
{
    const int descriptor = memfd_create("lampwork", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    // Sealed, because reading memory that a worker had shrunk would crash the window.
    if (descriptor < 0 || ftruncate(descriptor, off_t(size)) != 0 ||
        fcntl(descriptor, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) != 0) {
        const int code = errno;
        close(descriptor);
        throw reservationFailure(size, code);
    }
    return descriptor;
}

/// Not in /tmp unless the user says so, since that is often memory itself.
int createOnDisk(size_t size)
{
    const QString cache = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation);
    const QStringList folders = qEnvironmentVariableIsEmpty("TMPDIR")
                                    ? QStringList{cache, "/var/tmp"}
                                    : QStringList(qEnvironmentVariable("TMPDIR"));
    int code = 0;
    for (const QString& folder : folders) {
        QByteArray name = QFile::encodeName(folder + "/lampwork-XXXXXX");
        const int descriptor = mkostemp(name.data(), O_CLOEXEC);
        if (descriptor < 0) {
            code = errno;
            continue;
        }
        unlink(name.constData());
        // Reserved now, because a disk that fills under a mapping is a crash. Trying in vain would fill it.
        struct statvfs disk = {};
        const bool hasRoom = fstatvfs(descriptor, &disk) != 0 || disk.f_bavail * disk.f_frsize >= size;
        code = hasRoom ? posix_fallocate(descriptor, 0, off_t(size)) : ENOSPC;
        if (code == 0)
            return descriptor;
        close(descriptor);
    }
    throw Error(Tr::tr("Cannot reserve %1 on disk in %2: %3. TMPDIR can name another folder")
                    .arg(QLocale().formattedDataSize(qint64(size)), folders.join(Tr::tr(" or ")),
                         qt_error_string(code)));
}

quint64 newMemoryId()
{
    // A worker makes images too, and keeps them under their ids beside those that it was sent.
    static std::atomic<quint64> lastId = QRandomGenerator::system()->generate64() >> 1;
    return ++lastId;
}

} // namespace

void SharedMemory::spillAbove(size_t size)
{
    largestInMemory = std::min<size_t>(largestInMemory, size);
}

std::shared_ptr<SharedMemory> SharedMemory::create(size_t size)
{
    return mapped(size > largestInMemory ? createOnDisk(size) : createInMemory(size), newMemoryId(), true);
}

std::shared_ptr<SharedMemory> SharedMemory::reused() const
{
    const int descriptor = fcntl(descriptor_, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        throw reservationFailure(bytes_.size(), errno);
    return mapped(descriptor, newMemoryId(), true);
}

std::shared_ptr<SharedMemory> SharedMemory::adopt(int descriptor, quint64 id, bool writable)
{
    std::shared_ptr<SharedMemory> memory = mapped(descriptor, id, writable);
    // Writing takes a fault for each page. Pages that exist already are mapped ten times as fast in one call.
    if (struct stat status = {}; writable && !memory->isOnDisk_ && fstat(descriptor, &status) == 0 &&
                                 status.st_blocks * S_BLKSIZE >= status.st_size)
        madvise(memory->bytes_.data(), memory->bytes_.size(), MADV_POPULATE_READ);
    return memory;
}

std::shared_ptr<SharedMemory> SharedMemory::mapped(int descriptor, quint64 id, bool writable)
{
    std::shared_ptr<SharedMemory> memory(new SharedMemory(descriptor, id));
    struct stat status = {};
    fstat(descriptor, &status);
    const auto size = size_t(status.st_size);
    void* address = mmap(nullptr, size, PROT_READ | (writable ? PROT_WRITE : 0), MAP_SHARED, descriptor, 0);
    if (address == MAP_FAILED)
        throw reservationFailure(size, errno);
    memory->bytes_ = {static_cast<std::byte*>(address), size};
    memory->isOnDisk_ = fcntl(descriptor, F_GET_SEALS) <= F_SEAL_SEAL;
    return memory;
}

void SharedMemory::noteUse(size_t size)
{
    constexpr size_t mostResident = 8 << 20;
    if (isOnDisk_ && (usedSinceRelease_ += size) > mostResident) {
        usedSinceRelease_ = 0;
        unmapPages(bytes_);
    }
}

void SharedMemory::unmapPages(std::span<std::byte> part)
{
    const auto page = size_t(sysconf(_SC_PAGESIZE));
    void* first = part.data();
    if (size_t size = part.size(); std::align(page, page, first, size))
        madvise(first, size / page * page, MADV_DONTNEED);
}

SharedMemory::~SharedMemory()
{
    if (!bytes_.empty())
        munmap(bytes_.data(), bytes_.size());
    close(descriptor_);
}

} // namespace lw
