#include "app/files/vips_runtime.h"

#include "gpu/base/error.h"

#include <QRegularExpression>

#include <mutex>

namespace lw {

void startVips()
{
    static std::once_flag started;
    std::call_once(started, [] {
        // What matters among its warnings comes back as an error as well.
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_MASK, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
        if (VIPS_INIT("lampwork") != 0)
            throw Error(Tr::tr("libvips did not start (%1)").arg(takeVipsComplaint(vips::VError())));
        // The cache goes by a file's name, and so would serve its old content.
        vips_cache_set_max(0);
    });
}

QString takeVipsComplaint(const vips::VError& error)
{
    // libvips appends every error to one buffer for the whole process.
    vips_error_clear();
    static const QRegularExpression origin(R"(^(\S+: )+(libMagick error: )?|\.? `.*' @ .*|\.$)");
    return QString::fromUtf8(error.what()).section('\n', 0, 0).trimmed().remove(origin);
}

} // namespace lw
