#pragma once

#include "gpu/debug/finding.h"
#include "gpu/debug/launch_note.h"
#include "gpu/kernel/kernel.h"

#include <array>

namespace lw {

struct CheckedItem {
    using Triple = std::array<int, 3>;

    Triple local = {};
    Triple group = {};
};

/// Puts what a tool says of one launch into the author's terms.
class LaunchTerms {
public:
    LaunchTerms(LaunchNote launch, const Kernel& launched);

    /// One outside the author's files has no name. `file` is as the tool spells it.
    Location placeOf(const QString& file, int line, int column) const;
    /// The sentence that names them, their pixels and the image's size.
    QString describe(const std::vector<CheckedItem>& items) const;
    void markItem(Finding& finding, const CheckedItem& item) const;
    void markGroup(Finding& finding, const CheckedItem::Triple& group) const;

    static QString describeIndex(const Finding& finding, const QString& name, qint64 index, qint64 count);
    /// `offset` and `bytes` are those of the access.
    static QString describeOffset(const Finding& finding, const NotedMemory& memory, qint64 offset,
                                  qint64 bytes);
    /// For an access that no known buffer explains. `name` may be empty.
    static QString describeStray(const Finding& finding, const QString& space, const QString& name,
                                 qint64 bytes);
    static QString describeOtherAccess(const Location& at, const Location& other);

    const LaunchNote note;
    const Kernel& kernel;
    const Pass& pass;

private:
    CheckedItem::Triple globalOf(const CheckedItem& item) const;
    /// Empty where the launch does not follow the pixels.
    QRect pixelsOf(const CheckedItem& item) const;
};

} // namespace lw
