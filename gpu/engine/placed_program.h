#pragma once

#include "gpu/engine/program_store.h"

#include <QRect>

// A launch can be made in parts, since a GPU promises no order among groups. A placed program hides that from
// its code: `lw_place` holds the first group of the part and the whole launch's number of groups, in two
// dimensions. In OpenCL C it is each kernel's first argument, and in CUDA C++ a variable.
namespace lw {

/// False for code that waits for the whole grid, reads its place in a way that cannot be changed, or has a
/// variable of its own called blockIdx or gridDim.
bool canBePlaced(const Kernel& kernel);
ProgramSource withPlace(ProgramSource source);

/// A loaded program, which may be a placed one.
class PlacedProgram {
public:
    /// It is not, so it can only be launched whole.
    explicit PlacedProgram(Program& program) : program_(&program) {}
    /// `build` is of what withPlace() gave.
    PlacedProgram(const Build& build, Language language);

    Program& program() const { return *program_; }
    bool isPlaced() const { return language_.has_value(); }
    void launch(int kernel, Launch whole, const QRect& groups) const;

private:
    Program* program_;
    std::optional<Language> language_;
    int variable_ = 0;
};

} // namespace lw
