#pragma once

#include "gpu/device/device.h"

#include <QMap>

namespace lw {

struct PassReport {
    QString name;
    /// On the device's own clock.
    double milliseconds = 0;
    /// The least that it must read and write.
    quint64 bytes = 0;
    KernelFacts facts;
};

struct StepReport {
    std::vector<PassReport> passes;
    QMap<QString, double> outputs;
    /// It shared one launch with its neighbours, and has an equal part of that time.
    bool isFused = false;

    double milliseconds() const
    {
        double sum = 0;
        for (const PassReport& pass : passes)
            sum += pass.milliseconds;
        return sum;
    }

    void add(const PassReport& pass)
    {
        const auto same = std::find_if(passes.begin(), passes.end(),
                                       [&](const PassReport& each) { return each.name == pass.name; });
        if (same == passes.end()) {
            passes.push_back(pass);
        } else {
            same->milliseconds += pass.milliseconds;
            same->bytes += pass.bytes;
        }
    }

    /// Adds the work on another tile or image, whose outputs replace these.
    StepReport& operator+=(const StepReport& other)
    {
        for (const PassReport& pass : other.passes)
            add(pass);
        outputs.insert(other.outputs);
        isFused = isFused || other.isFused;
        return *this;
    }
};

} // namespace lw
