#pragma once

#include "gpu/cuda/driver.h"

#include <array>

// The part of nvJPEG's interface that is used, which is the same from version 11 to 13. It is declared here
// because many a toolkit is installed without its header.
// clang-format off
#define LW_NVJPEG_FUNCTIONS(X)                                                                               \
    X(GetProperty, int, int*)                                                                                \
    X(CreateEx, Backend, void*, void*, unsigned, Handle*) X(Destroy, Handle)                                 \
    X(JpegStateCreate, Handle, Handle*) X(JpegStateDestroy, Handle)                                          \
    X(DecodeBatchedInitialize, Handle, Handle, int, int, Samples)                                            \
    X(DecodeBatched, Handle, Handle, const std::byte* const*, const size_t*, Image*, CUstream)               \
    X(DecoderCreate, Handle, Backend, Handle*) X(DecoderDestroy, Handle)                                     \
    X(DecoderStateCreate, Handle, Handle, Handle*)                                                           \
    X(BufferPinnedCreate, Handle, void*, Handle*) X(BufferPinnedDestroy, Handle)                             \
    X(BufferDeviceCreate, Handle, void*, Handle*) X(BufferDeviceDestroy, Handle)                             \
    X(StateAttachPinnedBuffer, Handle, Handle) X(StateAttachDeviceBuffer, Handle, Handle)                    \
    X(JpegStreamCreate, Handle, Handle*) X(JpegStreamDestroy, Handle)                                        \
    X(JpegStreamParse, Handle, const std::byte*, size_t, int, int, Handle)                                   \
    X(DecodeParamsCreate, Handle, Handle*) X(DecodeParamsDestroy, Handle)                                    \
    X(DecodeParamsSetOutputFormat, Handle, Samples)                                                          \
    X(DecodeJpeg, Handle, Handle, Handle, Handle, Image*, Handle, CUstream)                                  \
    X(EncoderStateCreate, Handle, Handle*, CUstream) X(EncoderStateDestroy, Handle)                          \
    X(EncoderParamsCreate, Handle, Handle*, CUstream) X(EncoderParamsDestroy, Handle)                        \
    X(EncoderParamsSetQuality, Handle, int, CUstream)                                                        \
    X(EncoderParamsSetSamplingFactors, Handle, Chroma, CUstream)                                             \
    X(EncodeImage, Handle, Handle, Handle, const Image*, Samples, int, int, CUstream)                        \
    X(EncodeRetrieveBitstream, Handle, Handle, std::byte*, size_t*, CUstream)
// clang-format on

namespace lw::cuda {

/// Each function gives 0 for success.
struct NvJpeg {
    using Handle = void*;
    enum class Backend { Default = 0, Shaders = 2, Hardware = 3 };
    enum class Samples { Planes = 1, PackedRgb = 5 };
    enum class Chroma { Full = 0, Quarter = 2 };
    struct Image {
        std::array<CUdeviceptr, 4> planes;
        std::array<size_t, 4> rowBytes;
    };

#define LW_DECLARE(name, ...) int (*nvjpeg##name)(__VA_ARGS__) = nullptr;
    LW_NVJPEG_FUNCTIONS(LW_DECLARE)
#undef LW_DECLARE
    /// Null before version 12.
    int (*nvjpegGetHardwareDecoderInfo)(Handle, unsigned*, unsigned*) = nullptr;

    QString version;
};

/// The first installed one that the driver can run, or null.
const NvJpeg* nvJpeg();

} // namespace lw::cuda
