#include "gpu/base/shared_memory.h"

#include "gpu/base/error.h"
#include "gpu/base/installation.h"

#include <QDir>
#include <QLocale>
#include <QRandomGenerator>

#include <fcntl.h>
#include <map>
#include <mutex>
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

int createOnDisk(size_t size)
{
    const QStringList folders = scratchFolders();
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

struct SharedMemory::Mapping {
    Mapping(int descriptor, bool writable) : isOnDisk(fcntl(descriptor, F_GET_SEALS) <= F_SEAL_SEAL)
    {
        struct stat status = {};
        fstat(descriptor, &status);
        const auto size = size_t(status.st_size);
        void* address =
            mmap(nullptr, size, PROT_READ | (writable ? PROT_WRITE : 0), MAP_SHARED, descriptor, 0);
        if (address == MAP_FAILED)
            throw reservationFailure(size, errno);
        bytes = {static_cast<std::byte*>(address), size};
    }
    Q_DISABLE_COPY_MOVE(Mapping)
    ~Mapping()
    {
        if (freer == getpid())
            madvise(bytes.data(), bytes.size(), MADV_REMOVE);
        munmap(bytes.data(), bytes.size());
    }

    /// The one that this process has of those pages, or a new one.
    static std::shared_ptr<Mapping> of(int descriptor, quint64 firstId, bool writable)
    {
        static std::mutex mutex;
        // Never destroyed, since a thread may be reading a file while the program ends.
        static auto& known = *new std::map<std::pair<quint64, bool>, std::weak_ptr<Mapping>>;
        const std::scoped_lock lock(mutex);
        std::erase_if(known, [](const auto& each) { return each.second.expired(); });
        std::weak_ptr<Mapping>& entry = known[{firstId, writable}];
        std::shared_ptr<Mapping> mapping = entry.lock();
        if (!mapping)
            entry = mapping = std::make_shared<Mapping>(descriptor, writable);
        return mapping;
    }

    std::span<std::byte> bytes;
    const bool isOnDisk;
    /// The process that frees its pages, also where another still has them mapped. A forked child is not it.
    std::atomic<pid_t> freer = 0;
    std::atomic<bool> isPopulated = false;
};

std::shared_ptr<SharedMemory> SharedMemory::create(size_t size)
{
    const quint64 id = newMemoryId();
    return adopt(size > largestInMemory ? createOnDisk(size) : createInMemory(size), id, id, true);
}

std::shared_ptr<SharedMemory> SharedMemory::reused() const
{
    const int descriptor = fcntl(descriptor_, F_DUPFD_CLOEXEC, 0);
    if (descriptor < 0)
        throw reservationFailure(bytes_.size(), errno);
    mapping_->freer = getpid();
    return adopt(descriptor, newMemoryId(), firstId_, true);
}

std::shared_ptr<SharedMemory> SharedMemory::adopt(int descriptor, quint64 id, quint64 firstId, bool writable)
{
    std::shared_ptr<SharedMemory> memory(new SharedMemory(descriptor, id, firstId));
    memory->mapping_ = Mapping::of(descriptor, firstId, writable);
    memory->bytes_ = memory->mapping_->bytes;
    return memory;
}

void SharedMemory::expectWrites()
{
    // Writing takes a fault for each page. Pages that exist already are mapped ten times as fast in one call.
    if (struct stat status = {}; !mapping_->isOnDisk && !mapping_->isPopulated.exchange(true) &&
                                 fstat(descriptor_, &status) == 0 &&
                                 status.st_blocks * S_BLKSIZE >= status.st_size)
        madvise(bytes_.data(), bytes_.size(), MADV_POPULATE_READ);
}

void SharedMemory::write(size_t offset, std::span<const std::byte> part)
{
    for (size_t done = 0; done < part.size();) {
        const ssize_t written = pwrite(descriptor_, &part[done], part.size() - done, off_t(offset + done));
        if (written < 0 && errno != EINTR)
            throw reservationFailure(bytes_.size(), errno);
        done += std::max<ssize_t>(written, 0);
    }
}

void SharedMemory::noteUse(size_t size)
{
    constexpr size_t mostResident = 8 << 20;
    if (mapping_->isOnDisk && (usedSinceRelease_ += size) > mostResident) {
        usedSinceRelease_ = 0;
        // The file keeps the data; only this process's hold on its pages goes.
        madvise(bytes_.data(), bytes_.size(), MADV_DONTNEED);
    }
}

SharedMemory::~SharedMemory()
{
    close(descriptor_);
}

} // namespace lw
