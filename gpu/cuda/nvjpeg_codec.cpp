#include "gpu/cuda/cuda_backend.h"
#include "gpu/cuda/cuda_memory.h"
#include "gpu/cuda/nvjpeg_library.h"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace lw::cuda {
namespace {

using NvJpegHandle = std::shared_ptr<void>;

struct NvJpegFailure : std::exception {};

void require(int status)
{
    if (status != 0)
        throw NvJpegFailure();
}

bool succeeds(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const NvJpegFailure&) {
        return false;
    }
}

/// `create` is given the place for the handle.
NvJpegHandle owned(int (*destroy)(NvJpeg::Handle), const std::function<int(NvJpeg::Handle*)>& create)
{
    NvJpeg::Handle handle = nullptr;
    require(create(&handle));
    return {handle, destroy};
}

std::shared_ptr<CUstream_st> ownStream()
{
    CUstream stream = nullptr;
    require(driver().cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
    return {stream, driver().cuStreamDestroy};
}

/// Also after a failure, since the buffers may then be freed.
void finishOn(CUstream stream, int status)
{
    require(driver().cuStreamSynchronize(stream));
    require(status);
}

NvJpeg::Image planesOf(const JpegCodec::Decoding& picture)
{
    NvJpeg::Image image = {};
    for (size_t plane = 0; plane < 3; ++plane) {
        image.planes[plane] = CudaBuffer::addressOf(*picture.planes) + plane * picture.layout.planeBytes();
        image.rowBytes[plane] = picture.layout.rowBytes();
    }
    return image;
}

/// Waits for all the pictures, and throws if any fails.
using NvJpegDecoder = std::function<void(std::span<const JpegCodec::Decoding>)>;

/// Each picture takes one of the engines, and only the pictures of one call run side by side.
NvJpegDecoder hardwareDecoder(const NvJpeg& api, NvJpeg::Handle library)
{
    const NvJpegHandle state = owned(api.nvjpegJpegStateDestroy,
                                     [&](auto made) { return api.nvjpegJpegStateCreate(library, made); });
    return [&api, library, state, stream = ownStream(),
            last = size_t(0)](std::span<const JpegCodec::Decoding> pictures) mutable {
        std::vector<const std::byte*> starts;
        std::vector<size_t> sizes;
        std::vector<NvJpeg::Image> images;
        for (const JpegCodec::Decoding& picture : pictures) {
            starts.push_back(picture.jpeg.bytes().data());
            sizes.push_back(picture.jpeg.size);
            images.push_back(planesOf(picture));
        }
        if (std::exchange(last, 0) != images.size())
            require(api.nvjpegDecodeBatchedInitialize(library, state.get(), int(images.size()), 1,
                                                      NvJpeg::Samples::Planes));
        finishOn(stream.get(), api.nvjpegDecodeBatched(library, state.get(), starts.data(), sizes.data(),
                                                       images.data(), stream.get()));
        last = images.size();
    };
}

/// For a card without such engines.
NvJpegDecoder shaderDecoder(const NvJpeg& api, NvJpeg::Handle library)
{
    const NvJpegHandle decoder = owned(api.nvjpegDecoderDestroy, [&](auto made) {
        return api.nvjpegDecoderCreate(library, NvJpeg::Backend::Shaders, made);
    });
    const NvJpegHandle state = owned(api.nvjpegJpegStateDestroy, [&](auto made) {
        return api.nvjpegDecoderStateCreate(library, decoder.get(), made);
    });
    const NvJpegHandle pinned = owned(api.nvjpegBufferPinnedDestroy, [&](auto made) {
        return api.nvjpegBufferPinnedCreate(library, nullptr, made);
    });
    const NvJpegHandle scratch = owned(api.nvjpegBufferDeviceDestroy, [&](auto made) {
        return api.nvjpegBufferDeviceCreate(library, nullptr, made);
    });
    const NvJpegHandle parsed = owned(api.nvjpegJpegStreamDestroy,
                                      [&](auto made) { return api.nvjpegJpegStreamCreate(library, made); });
    const NvJpegHandle settings = owned(api.nvjpegDecodeParamsDestroy, [&](auto made) {
        return api.nvjpegDecodeParamsCreate(library, made);
    });
    require(api.nvjpegStateAttachPinnedBuffer(state.get(), pinned.get()));
    require(api.nvjpegStateAttachDeviceBuffer(state.get(), scratch.get()));
    require(api.nvjpegDecodeParamsSetOutputFormat(settings.get(), NvJpeg::Samples::Planes));
    return [&api, library, decoder, pinned, scratch, state, parsed, settings,
            stream = ownStream()](std::span<const JpegCodec::Decoding> pictures) {
        for (const JpegCodec::Decoding& picture : pictures) {
            NvJpeg::Image image = planesOf(picture);
            require(api.nvjpegJpegStreamParse(library, picture.jpeg.bytes().data(), picture.jpeg.size, 0, 0,
                                              parsed.get()));
            finishOn(stream.get(), api.nvjpegDecodeJpeg(library, decoder.get(), state.get(), parsed.get(),
                                                        &image, settings.get(), stream.get()));
        }
    };
}

class NvJpegCodec final : public JpegCodec {
public:
    explicit NvJpegCodec(int deviceIndex) : deviceIndex_(deviceIndex) {}

    size_t picturesAtOnce() const override { return picturesAtOnce_; }

    std::future<std::vector<bool>> decode(std::vector<Decoding> pictures) override
    {
        return std::async(std::launch::async, [this, pictures = std::move(pictures)] {
            std::vector<bool> outcomes(pictures.size(), decodes(pictures));
            // How a picture is decoded must not depend on its neighbours.
            if (!outcomes.front() && pictures.size() > 1)
                std::transform(pictures.begin(), pictures.end(), outcomes.begin(), [&](const Decoding& each) {
                    return decodes({&each, 1});
                });
            return outcomes;
        });
    }

    bool canEncode() override
    {
        return succeeds([&] {
            const NvJpeg& api = enter();
            if (encoderSettings_)
                return;
            encoderStream_ = ownStream();
            encoder_ = owned(api.nvjpegEncoderStateDestroy, [&](auto made) {
                return api.nvjpegEncoderStateCreate(library_.get(), made, encoderStream_.get());
            });
            encoderSettings_ = owned(api.nvjpegEncoderParamsDestroy, [&](auto made) {
                return api.nvjpegEncoderParamsCreate(library_.get(), made, encoderStream_.get());
            });
        });
    }

    size_t encode(const Buffer& rgb, QSize size, int quality, std::span<std::byte> target) override
    {
        size_t length = 0;
        const auto work = [&] {
            const NvJpeg& api = enter();
            CUstream stream = encoderStream_.get();
            const NvJpeg::Image image = {{CudaBuffer::addressOf(rgb)}, {3 * size_t(size.width())}};
            require(api.nvjpegEncoderParamsSetQuality(encoderSettings_.get(), quality, stream));
            require(api.nvjpegEncoderParamsSetSamplingFactors(
                encoderSettings_.get(),
                keepsFullChroma(quality) ? NvJpeg::Chroma::Full : NvJpeg::Chroma::Quarter, stream));
            finishOn(stream,
                     api.nvjpegEncodeImage(library_.get(), encoder_.get(), encoderSettings_.get(), &image,
                                           NvJpeg::Samples::PackedRgb, size.width(), size.height(), stream));
            finishOn(stream, api.nvjpegEncodeRetrieveBitstream(library_.get(), encoder_.get(), nullptr,
                                                               &length, stream));
            if (length > target.size())
                throw NvJpegFailure();
            finishOn(stream, api.nvjpegEncodeRetrieveBitstream(library_.get(), encoder_.get(), target.data(),
                                                               &length, stream));
        };
        return canEncode() && succeeds(work) ? length : 0;
    }

private:
    /// Makes the library ready for the calling thread.
    const NvJpeg& enter()
    {
        std::call_once(started_, [&] { succeeds([&] { start(); }); });
        if (!library_)
            throw NvJpegFailure();
        require(driver().cuCtxSetCurrent(context_.get()));
        return *nvJpeg();
    }

    void start()
    {
        const NvJpeg* api = nvJpeg();
        if (!api)
            return;
        CUdevice device = 0;
        CUcontext context = nullptr;
        require(driver().cuDeviceGet(&device, deviceIndex_));
        require(driver().cuDevicePrimaryCtxRetain(&context, device));
        context_ = {context, [device](CUcontext) { driver().cuDevicePrimaryCtxRelease(device); }};
        require(driver().cuCtxSetCurrent(context));
        const auto create = [&](NvJpeg::Backend backend) {
            library_ = owned(api->nvjpegDestroy, [&](auto made) {
                return api->nvjpegCreateEx(backend, nullptr, nullptr, 0, made);
            });
        };
        hasHardware_ =
            qgetenv("LAMPWORK_NVJPEG") != "shaders" && succeeds([&] { create(NvJpeg::Backend::Hardware); });
        if (!hasHardware_)
            return create(NvJpeg::Backend::Default);
        // Version 11 cannot be asked, and knows the A100 best.
        unsigned engines = 1;
        unsigned coresOfEach = 5;
        if (api->nvjpegGetHardwareDecoderInfo)
            api->nvjpegGetHardwareDecoderInfo(library_.get(), &engines, &coresOfEach);
        picturesAtOnce_ = std::max(engines * coresOfEach, 1U);
    }

    bool decodes(std::span<const Decoding> pictures)
    {
        return succeeds([&] {
            const NvJpeg& api = enter();
            if (!decoder_)
                decoder_ = (hasHardware_ ? hardwareDecoder : shaderDecoder)(api, library_.get());
            decoder_(pictures);
        });
    }

    const int deviceIndex_;
    std::once_flag started_;
    std::shared_ptr<CUctx_st> context_;
    NvJpegHandle library_;
    bool hasHardware_ = false;
    std::atomic<size_t> picturesAtOnce_ = 1;
    NvJpegDecoder decoder_;
    std::shared_ptr<CUstream_st> encoderStream_;
    NvJpegHandle encoder_;
    NvJpegHandle encoderSettings_;
};

} // namespace

std::unique_ptr<JpegCodec> openJpegCodec(const DeviceInfo& info)
{
    return std::make_unique<NvJpegCodec>(info.index);
}

} // namespace lw::cuda
