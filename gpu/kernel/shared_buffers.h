#pragma once

#include "gpu/kernel/call.h"

namespace lw {

/// The buffers that the passes of one call share by name. Those of a tile are kept for the next.
class SharedBuffers {
public:
    SharedBuffers(const Call& call, PlanBuilder& plan);

    /// Allocates it where it is first used. `isCertain` says that what is being written always runs.
    Slot use(const Argument& argument, const Variables& variables, bool isCertain);
    Slot slotOf(const QString& name) const { return slots_.value(name, -1); }

    /// Reads the outputs and writes the CSV file, where the call is to.
    void report();

private:
    const Call& call_;
    PlanBuilder& plan_;
    QMap<QString, Slot> slots_;
    QStringList allocated_;
};

/// Its `@output` and `@csv`. Throws SourceError.
void readReports(Argument& argument, Language language);
/// Of a `@csv` buffer, with a field for each column.
Packing rowLayoutOf(const Argument& argument, Language language);
op::WriteRows::Table rowsIn(const Argument& argument, Slot slot, const Variables& variables,
                            Language language);

Formula bytesOfBuffer(const Argument& argument, const Variables& variables);

/// Whether a run of it gives more than pixels.
bool reportsAnything(const Kernel& kernel);

} // namespace lw
