#include "app/files/descriptor_io.h"

#include "gpu/base/error.h"

#include <poll.h>
#include <unistd.h>

namespace lw {
namespace {

/// After a call that failed.
void awaitRetry(int descriptor, short event)
{
    if (errno != EINTR && errno != EAGAIN)
        throw Error(qt_error_string(errno));
    pollfd ready = {descriptor, event, 0};
    poll(&ready, 1, -1);
}

} // namespace

size_t readFully(int descriptor, std::span<std::byte> target)
{
    size_t done = 0;
    while (done < target.size()) {
        const ssize_t count = read(descriptor, &target[done], target.size() - done);
        if (count == 0)
            break;
        if (count < 0)
            awaitRetry(descriptor, POLLIN);
        else
            done += size_t(count);
    }
    return done;
}

bool writeFully(int descriptor, std::span<const std::byte> bytes)
{
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        if (count >= 0)
            bytes = bytes.subspan(size_t(count));
        else if (errno == EPIPE || errno == ECONNRESET)
            return false;
        else
            awaitRetry(descriptor, POLLOUT);
    }
    return true;
}

} // namespace lw
