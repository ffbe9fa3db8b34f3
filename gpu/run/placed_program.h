#pragma once

#include "gpu/run/program_store.h"

#include <QRect>

namespace lw {

/// A loaded program, which may be a placed one as gpu/plan/placing.h describes.
class PlacedProgram {
public:
    /// It is not, so it can only be launched whole.
    explicit PlacedProgram(Program& program) : program_(&program) {}
    /// `build` is of what withPlace() gave.
    explicit PlacedProgram(const Build& build);

    Program& program() const { return *program_; }
    bool isPlaced() const { return language_.has_value(); }
    void launch(int kernel, Launch whole, const QRect& groups) const;

private:
    Program* program_;
    std::optional<Language> language_;
    int variable_ = 0;
};

} // namespace lw
