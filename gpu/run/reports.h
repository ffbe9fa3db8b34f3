#pragma once

#include "gpu/device/device.h"

#include <QMap>

#include <array>

namespace lw {

/// What the kernels of a pass are counted to execute. A warp counts once, except where it says otherwise.
enum class Tally {
    Instructions,
    /// The same, but for each work-item that takes part.
    InstructionsOfItems,
    Floats,
    Doubles,
    /// Comparisons, selections, shifts and work on bits.
    Logic,
    /// Roots, exponentials and sines, and rounding.
    Special,
    /// Words that are read or written in global and local memory.
    Words,
    /// The same in a work-item's own memory, which holds what its registers do not.
    SpilledWords,
    /// For each work-item.
    GlobalBytes,
};

struct Tallies {
    static constexpr size_t count = size_t(Tally::GlobalBytes) + 1;

    std::array<double, count> values = {};

    double& operator[](Tally tally) { return values[size_t(tally)]; }
    double operator[](Tally tally) const { return values[size_t(tally)]; }
    void add(const Tallies& other, double times = 1)
    {
        for (size_t index = 0; index < count; ++index)
            values[index] += times * other.values[index];
    }
};

struct LaunchShape {
    double groups = 0;
    double groupSize = 0;
    /// Of one group: its arrays and its arguments together.
    double localBytes = 0;
};

struct PassReport {
    QString name;
    /// On the device's own clock.
    double milliseconds = 0;
    /// The least that it must read and write.
    quint64 bytes = 0;
    /// Both are of its largest launch.
    KernelFacts facts;
    LaunchShape shape;
    double launches = 1;

    /// All 0 unless they were counted.
    Tallies executed;
    /// How much its time varies from run to run.
    double spreadMilliseconds = 0;
    /// Of device copies that move as many bytes in as many launches; 0 unless that was timed.
    double copyMilliseconds = 0;

    /// Leaves the part of one of so many steps that share its launches.
    void divideBy(size_t steps)
    {
        milliseconds /= double(steps);
        bytes /= steps;
        launches /= double(steps);
        executed.add(std::exchange(executed, {}), 1 / double(steps));
    }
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
            same->launches += pass.launches;
            same->executed.add(pass.executed);
            if (pass.shape.groups > same->shape.groups)
                std::tie(same->facts, same->shape) = std::tie(pass.facts, pass.shape);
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
