#pragma once

#include "gpu/language/emitter.h"

namespace lw {

/// Turns preprocessed OpenCL C 1.2 into CUDA C++ for NVRTC with `-default-device`, keeping every
/// token's line and column. Throws SourceError at what cannot be translated.
///
/// Kernels become `extern "C"` under their own names, and take their arguments as OpenCL lays them
/// out, except that a `__local` pointer is an `unsigned` byte offset into dynamic shared memory,
/// a `sampler_t` is an `unsigned` of CLK_ flags, and an `image2d_t` is a TranslatedImage.
/// A kernel whose name CUDA has taken, such as `norm`, gets another symbol, which NVRTC's name
/// expression for that name gives.
EmittedSource translateToCuda(TokenSpan tokens);

/// The parts that translateToCuda() puts together.
struct CudaTranslation {
    /// The `__global__` function that calls a kernel.
    struct Entry {
        QString kernel;
        QString symbol;
        Tokens code;
    };

    Tokens program;
    std::vector<Entry> entries;
    /// The built-ins that they use.
    QString prelude;
};

CudaTranslation translateTokens(TokenSpan tokens);

/// Whether this is text from translateToCuda(), which needs none of the CUDA runtime's declarations.
bool isTranslatedCuda(const QString& text);

/// A compiler's message about translated code, with types and names as OpenCL C spells them.
QString inOpenClTerms(QString message);

/// A CUDA array of four channels, RGBA.
struct TranslatedImage {
    /// Unnormalised, nearest and clamped to the edge.
    quint64 texture;
    quint64 surface;
    qint32 width;
    qint32 height;
    /// OpenCL's own number for the channel type, such as 0x10D2 for CL_UNORM_INT8.
    qint32 channelType;
};

} // namespace lw
