#pragma once

#include "gpu/kernel/native/native_setup.h"
#include "gpu/language/dry_run/dry_run.h"

#include <list>

namespace lw {

/// Dry runs of the work-items of a launch, with the real size and values.
class RealLaunch {
public:
    /// Throws SourceError for a value that cannot be passed.
    RealLaunch(const NativeSetup& of, DryRun::Care care);

    /// The work-items that do anything, in each dimension.
    QSize extent() const;
    /// It may lie beyond them.
    WorkItem itemWithId(QPoint id, int layer = 0) const;
    /// `place` runs from 0 to 1 over them.
    WorkItem itemAt(QPointF place) const;
    /// The integers in `changed` get that value in place of their own.
    Trace follow(const WorkItem& item, const QMap<int, double>& changed = {});

    /// Null for an argument that is no image.
    const NativeShape* imageOf(int argument) const;
    const DryValue& valueOf(int argument) const { return values_[size_t(argument)]; }
    /// Of a table, of scratch memory that is no image, and of local memory. 0 where that is not known.
    qint64 bytesBehind(int argument) const { return bytes_[size_t(argument)]; }
    /// All that its runs depend on beside the kernel, or all but the values FromArgument.
    std::vector<double> circumstances(bool withValues) const;

    const NativeSetup& setup;
    const std::vector<const Argument*> arguments;
    DryRun dryRun;

private:
    void addValueOf(const Argument& argument);
    bool mayStore(const WorkItem& item) const;
    WorkItem asItIsTold(const WorkItem& item) const;

    std::vector<DryValue> values_;
    std::vector<qint64> bytes_;
    QStringList globals_;
};

/// What the last few surveys of launches found. Every tile asks again, and every frame.
template <typename Finding>
class RememberedVerdicts {
public:
    /// Null where there is none. It lasts until the next add().
    const Finding* find(const KernelPtr& kernel, const std::vector<double>& circumstances)
    {
        const auto found = std::ranges::find_if(entries_, [&](const Entry& each) {
            return each.serial == kernel->serial && each.circumstances == circumstances;
        });
        if (found == entries_.end())
            return nullptr;
        entries_.splice(entries_.begin(), entries_, found);
        return &found->finding;
    }

    const Finding* add(const KernelPtr& kernel, const std::vector<double>& circumstances,
                       const Finding& finding)
    {
        constexpr size_t mostKept = 64;
        entries_.resize(std::min(entries_.size(), mostKept - 1));
        entries_.push_front({kernel->serial, circumstances, finding});
        return &entries_.front().finding;
    }

private:
    struct Entry {
        quint64 serial = 0;
        std::vector<double> circumstances;
        Finding finding;
    };

    std::list<Entry> entries_;
};

} // namespace lw
