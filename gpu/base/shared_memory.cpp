#include "gpu/base/shared_memory.h"

#include "gpu/base/error.h"

#include <QLocale>

#include <atomic>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace lw {
namespace {

Error reservationFailure(size_t size, int code)
{
    return Error(Tr::tr("Cannot reserve %1 of memory: %2")
                     .arg(QLocale().formattedDataSize(qint64(size)), qt_error_string(code)));
}

} // namespace

std::shared_ptr<SharedMemory> SharedMemory::create(size_t size)
{
    // Pages are granted when first touched, where a shortage would be a kill and no error.
    if (size > size_t(sysconf(_SC_PHYS_PAGES)) * size_t(sysconf(_SC_PAGESIZE)))
        throw reservationFailure(size, ENOMEM);
    const int descriptor = memfd_create("lampwork", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    // Sealed, because reading memory that a worker had shrunk would crash the window.
    if (descriptor < 0 || ftruncate(descriptor, off_t(size)) != 0 ||
        fcntl(descriptor, F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW) != 0) {
        const int code = errno;
        close(descriptor);
        throw reservationFailure(size, code);
    }
    static std::atomic<quint64> lastId = 0;
    return adopt(descriptor, ++lastId, true);
}

std::shared_ptr<SharedMemory> SharedMemory::adopt(int descriptor, quint64 id, bool writable)
{
    std::shared_ptr<SharedMemory> memory(new SharedMemory(descriptor, id));
    struct stat status = {};
    fstat(descriptor, &status);
    const auto size = size_t(status.st_size);
    void* address = mmap(nullptr, size, PROT_READ | (writable ? PROT_WRITE : 0), MAP_SHARED, descriptor, 0);
    if (address == MAP_FAILED)
        throw reservationFailure(size, errno);
    memory->bytes_ = {static_cast<std::byte*>(address), size};
    return memory;
}

SharedMemory::~SharedMemory()
{
    if (!bytes_.empty())
        munmap(bytes_.data(), bytes_.size());
    close(descriptor_);
}

} // namespace lw
