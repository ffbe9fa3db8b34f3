#pragma once

namespace filters {

struct Symbol {
    const char* name;
    const void* address;
};

/// The kernels and variables of one .cu file.
struct Program {
    const Symbol* symbols;
    int count;
};

} // namespace filters
