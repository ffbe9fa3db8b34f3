// A Device through the CUDA runtime, on its default stream.
#include "device.h"

#include <cuda_runtime.h>

namespace filters {
namespace {

void check(cudaError_t status, const std::string& doing)
{
    if (status != cudaSuccess)
        throw std::runtime_error("CUDA failed to " + doing + ": " + cudaGetErrorString(status) + ".");
}

const void* addressOf(const Program& program, const std::string& name)
{
    for (int index = 0; index < program.count; ++index) {
        if (name == program.symbols[index].name)
            return program.symbols[index].address;
    }
    throw std::runtime_error("The program has no '" + name + "'.");
}

struct Array {
    ~Array()
    {
        cudaDeviceSynchronize();
        if (texture != 0)
            cudaDestroyTextureObject(texture);
        if (surface != 0)
            cudaDestroySurfaceObject(surface);
        cudaFreeArray(memory);
    }

    cudaArray_t memory = nullptr;
    /// In its place, for a texture that is read with tex1Dfetch.
    Buffer linear;
    cudaTextureObject_t texture = 0;
    cudaSurfaceObject_t surface = 0;
};

const Array& arrayOf(const Texture& texture)
{
    return *static_cast<const Array*>(texture.object.get());
}

std::size_t rowBytesOf(const TextureFormat& format)
{
    return std::size_t(format.size.width) * format.channels * format.bytesPerSample;
}

/// An OpenCL image2d_t, as translated kernels take it.
struct TranslatedImage {
    cudaTextureObject_t texture;
    cudaSurfaceObject_t surface;
    int width;
    int height;
    int channelType;
};

} // namespace

struct Device::State {
    cudaDeviceProp properties;
};

Device::Device(int index) : state_(std::make_unique<State>())
{
    check(cudaSetDevice(index), "open a device");
    check(cudaGetDeviceProperties(&state_->properties, index), "describe the device");
}

Device::~Device() = default;

std::string Device::name() const
{
    return state_->properties.name;
}

bool Device::isGpu() const
{
    return true;
}

void* Device::queue() const
{
    return nullptr;
}

Buffer Device::allocate(std::size_t size)
{
    size = inWholeVectors(size);
    void* memory = nullptr;
    check(cudaMalloc(&memory, size), "allocate " + std::to_string(size) + " bytes");
    return {{memory, cudaFree}, size};
}

void Device::clear(const Buffer& buffer, std::size_t offset, std::size_t size, unsigned char byte)
{
    size = std::min(size, buffer.size - offset);
    check(cudaMemset(static_cast<char*>(buffer.memory.get()) + offset, byte, size), "clear a buffer");
}

void Device::write(const Buffer& buffer, const void* bytes, std::size_t size)
{
    check(cudaMemcpy(buffer.memory.get(), bytes, size, cudaMemcpyHostToDevice), "upload");
}

void Device::read(const Buffer& buffer, void* bytes, std::size_t size)
{
    check(cudaMemcpy(bytes, buffer.memory.get(), size, cudaMemcpyDeviceToHost), "finish and download");
}

Buffer Device::tail(const Buffer& buffer, std::size_t offset)
{
    return {{buffer.memory, static_cast<char*>(buffer.memory.get()) + offset}, buffer.size - offset};
}

Texture Device::texture(const TextureFormat& format)
{
    using Use = TextureFormat::Use;
    using Values = TextureFormat::Values;
    const int bits = 8 * format.bytesPerSample;
    const bool isFloat = format.values == Values::Normalized && bits == 32;
    const cudaChannelFormatDesc channels = {
        bits, format.channels > 1 ? bits : 0, format.channels > 2 ? bits : 0, format.channels > 3 ? bits : 0,
        isFloat                           ? cudaChannelFormatKindFloat
        : format.values == Values::Signed ? cudaChannelFormatKindSigned
                                          : cudaChannelFormatKindUnsigned};
    const auto array = std::make_shared<Array>();
    cudaResourceDesc resource = {};
    if (format.use == Use::CudaLinearTexture) {
        const std::size_t size = rowBytesOf(format) * format.size.height;
        array->linear = allocate(size);
        resource.resType = cudaResourceTypeLinear;
        resource.res.linear = {array->linear.memory.get(), channels, size};
    } else {
        check(cudaMallocArray(&array->memory, &channels, format.size.width, format.size.height,
                              format.use == Use::CudaTexture ? 0 : cudaArraySurfaceLoadStore),
              "allocate a texture");
        resource.resType = cudaResourceTypeArray;
        resource.res.array.array = array->memory;
    }
    constexpr cudaTextureAddressMode modes[] = {cudaAddressModeClamp, cudaAddressModeClamp,
                                                cudaAddressModeBorder, cudaAddressModeWrap,
                                                cudaAddressModeMirror};
    // A translated kernel does its own sampling.
    const Sampler sampler = format.use == Use::CudaTexture ? format.sampler : Sampler();
    cudaTextureDesc sampling = {};
    sampling.addressMode[0] = sampling.addressMode[1] = modes[int(sampler.address)];
    sampling.filterMode = sampler.linear ? cudaFilterModeLinear : cudaFilterModePoint;
    sampling.normalizedCoords = sampler.normalized;
    sampling.readMode = format.values == Values::Normalized && !isFloat ? cudaReadModeNormalizedFloat
                                                                        : cudaReadModeElementType;
    if (format.use != Use::CudaSurface)
        check(cudaCreateTextureObject(&array->texture, &resource, &sampling, nullptr), "create a texture");
    if (format.use == Use::OpenClImage || format.use == Use::CudaSurface)
        check(cudaCreateSurfaceObject(&array->surface, &resource), "create a surface");
    return {format, array};
}

void Device::copy(const Buffer& from, const Texture& to)
{
    const std::size_t row = rowBytesOf(to.format);
    const Array& array = arrayOf(to);
    check(array.memory ? cudaMemcpy2DToArray(array.memory, 0, 0, from.memory.get(), row, row,
                                             to.format.size.height, cudaMemcpyDeviceToDevice)
                       : cudaMemcpy(array.linear.memory.get(), from.memory.get(), row * to.format.size.height,
                                    cudaMemcpyDeviceToDevice),
          "fill a texture");
}

void Device::copy(const Texture& from, const Buffer& to)
{
    const std::size_t row = rowBytesOf(from.format);
    check(cudaMemcpy2DFromArray(to.memory.get(), row, arrayOf(from).memory, 0, 0, row,
                                from.format.size.height, cudaMemcpyDeviceToDevice),
          "read a texture");
}

void Device::fillVariable(const Program& program, const std::string& name, std::string bytes)
{
    const void* variable = addressOf(program, name);
    std::size_t capacity = 0;
    check(cudaGetSymbolSize(&capacity, variable), "find " + name);
    bytes.resize(capacity);
    check(cudaMemcpyToSymbol(variable, bytes.data(), capacity), "set " + name);
}

/// A translated kernel takes an offset into the dynamic shared memory.
void Device::add(Arguments& arguments, const LocalMemory& local)
{
    if (local.isArgument)
        add(arguments, unsigned(arguments.sharedBytes));
    arguments.sharedBytes += (local.size + 127) / 128 * 128;
}

/// A translated kernel takes OpenCL's CLK_ flags.
void Device::add(Arguments& arguments, const Sampler& sampler)
{
    add(arguments, (sampler.normalized ? 1 : 0) | 2 * int(sampler.address) | (sampler.linear ? 0x20 : 0x10));
}

void Device::add(Arguments& arguments, const Texture& texture)
{
    const Array& array = arrayOf(texture);
    const TextureFormat& format = texture.format;
    if (format.use == TextureFormat::Use::OpenClImage)
        add(arguments, TranslatedImage{array.texture, array.surface, format.size.width, format.size.height,
                                       format.channelType()});
    else
        add(arguments, format.use == TextureFormat::Use::CudaSurface ? array.surface : array.texture);
}

void Device::launchWith(const Program& program, const std::string& kernel, const Grid& grid,
                        Arguments& arguments)
{
    require(grid.groups.height <= 65535, "The image is too tall for one launch of " + kernel + ".");
    const void* function = addressOf(program, kernel);
    if (arguments.sharedBytes > 32 * 1024)
        check(cudaFuncSetAttribute(function, cudaFuncAttributeMaxDynamicSharedMemorySize,
                                   int(arguments.sharedBytes)),
              "reserve shared memory for " + kernel);
    std::vector<void*> pointers;
    for (std::string& value : arguments.values)
        pointers.push_back(value.data());
    check(cudaLaunchKernel(function, dim3(grid.groups.width, grid.groups.height, grid.layers),
                           dim3(grid.group.width, grid.group.height), pointers.data(), arguments.sharedBytes),
          "launch " + kernel);
}

} // namespace filters
