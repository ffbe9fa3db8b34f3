#pragma once

#include "app/settings/theme.h"
#include "gpu/device/device_info.h"

#include <QVariant>

namespace lw {

/// What the settings dialog holds, but for the language. A stored value that makes no sense reads as the
/// default.
struct Settings {
    static constexpr int smallestPointSize = 6;
    static constexpr int largestPointSize = 48;
    static constexpr int longestTimeout = 86'400;
    static constexpr int mostMebibytes = 1 << 20;

    static Settings load();
    void save() const;

    ThemeChoice theme = ThemeChoice::System;
    /// 0 for the system's.
    int editorPointSize = 0;
    DeviceChoice device;
    /// 0 for none.
    int timeoutSeconds = 0;
    /// 0 for no limit.
    int memoryMebibytes = 0;

    quint64 memoryBytes() const { return quint64(memoryMebibytes) << 20; }
};

/// Also marks the file with its format's version, unless a later one has.
void storeSetting(const QString& key, const QVariant& value);

} // namespace lw
