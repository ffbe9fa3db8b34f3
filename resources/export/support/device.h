// All that the filters ask of a GPU. Only device.cpp calls its API, and VkFFT if that is needed.
#pragma once

#include "numbers.h"
#include "program.h"

#include <algorithm>
#include <map>
#include <memory>

namespace filters {

/// Memory on the device. Copies share it, and the last frees it.
struct Buffer {
    std::shared_ptr<void> memory;
    std::size_t size = 0;
};

/// An image on the device.
struct Image {
    Format format;
    Buffer pixels;
};

/// An image as a pixel filter takes it: its pixels, size and window, whether to undo its curve, and its
/// depth.
struct Picture {
    const Image& image;
    bool inLinearLight = false;
};

/// Memory that the work-items of a group share. CUDA's `extern __shared__` is no argument.
struct LocalMemory {
    std::size_t size = 0;
    bool isArgument = true;
};

struct Sampler {
    enum class Address { None, ClampToEdge, Border, Repeat, Mirror };

    bool normalized = false;
    bool linear = false;
    Address address = Address::ClampToEdge;
};

struct TextureFormat {
    enum class Use { OpenClImage, CudaTexture, CudaLinearTexture, CudaSurface };
    /// What a kernel's reads and writes make of integer samples.
    enum class Values { Normalized, Unsigned, Signed };

    Use use = Use::OpenClImage;
    Values values = Values::Normalized;
    Sampler sampler;
    Size size;
    int channels = 4;
    int bytesPerSample = 1;

    /// OpenCL's number for the type of a sample, such as CL_UNORM_INT8.
    int channelType() const
    {
        constexpr int types[3][3] = {
            {0x10D2, 0x10D3, 0x10DE}, {0x10DA, 0x10DB, 0x10DC}, {0x10D7, 0x10D8, 0x10D9}};
        return types[int(values)][bytesPerSample / 2];
    }
};

struct Texture {
    TextureFormat format;
    std::shared_ptr<void> object;
};

struct Grid {
    Size groups;
    /// The work-items in each.
    Size group;
    int layers = 1;
};

/// One device and its queue. Launches run in order, and reading waits for them.
/// Every failure is a std::runtime_error.
class Device {
public:
    /// With OpenCL, GPUs are counted first.
    explicit Device(int index = 0);
    ~Device();

    std::string name() const;
    bool isGpu() const;

    Buffer allocate(std::size_t size);
    void clear(const Buffer& buffer, std::size_t offset = 0, std::size_t size = SIZE_MAX,
               unsigned char byte = 0);
    void write(const Buffer& buffer, const void* bytes, std::size_t size);
    void read(const Buffer& buffer, void* bytes, std::size_t size);
    /// The rest of a buffer from `offset`, which is a multiple of 4096.
    Buffer tail(const Buffer& buffer, std::size_t offset);

    Texture texture(const TextureFormat& format);
    void copy(const Buffer& from, const Texture& to);
    void copy(const Texture& from, const Buffer& to);

    /// The forward Fourier transform of planes of complex floats, in place. Only a project that needs VkFFT
    /// defines it.
    void transform(const Buffer& planes, Size size, int count);

    /// Fills a `__constant__` variable or a texture reference of a CUDA program, and zeroes the rest of it.
    template <typename Value>
    void setVariable(const Program& program, const std::string& name, const Value& value)
    {
        Arguments arguments;
        add(arguments, value);
        fillVariable(program, name, arguments.values.front());
    }

    /// Takes numbers, lanes and Packed bytes by value, and the types above.
    template <typename... Values>
    void launch(const Program& program, const std::string& kernel, const Grid& grid, const Values&... values)
    {
        Arguments arguments;
        (add(arguments, values), ...);
        launchWith(program, kernel, grid, arguments);
    }

    Buffer zeros(std::size_t size)
    {
        const Buffer buffer = allocate(size);
        clear(buffer);
        return buffer;
    }

    /// Zeros follow the table, up to `leastSize`.
    Buffer upload(const Packed& table, std::size_t leastSize = 0)
    {
        const std::size_t size = table.bytes.size();
        const Buffer buffer = size < leastSize ? zeros(leastSize) : allocate(size);
        write(buffer, table.bytes.data(), size);
        return buffer;
    }

    /// 0 for a buffer that was never allocated.
    template <typename T>
    T firstOf(const Buffer& buffer)
    {
        T value{};
        if (buffer.memory)
            read(buffer, &value, sizeof value);
        return value;
    }

    Image image(const Format& format)
    {
        require(double(format.size.width) * format.size.height < 2147483648.0,
                "The kernels count pixels in an int, and this image has too many.");
        return {format, allocate(format.byteCount())};
    }

    Image upload(const HostImage& source)
    {
        require(source.bytes.size() == source.format.byteCount(),
                "An image's bytes do not match its format.");
        const Image target = image(source.format);
        write(target.pixels, source.bytes.data(), source.bytes.size());
        return target;
    }

    HostImage download(const Image& source)
    {
        HostImage target{source.format, std::vector<unsigned char>(source.format.byteCount())};
        read(source.pixels, target.bytes.data(), target.bytes.size());
        return target;
    }

private:
    struct Arguments {
        std::vector<std::string> values;
        /// The size of each that is local memory to OpenCL, or 0.
        std::vector<std::size_t> localSizes;
        /// All local memory to CUDA.
        std::size_t sharedBytes = 0;
    };

    template <typename T>
    void add(Arguments& arguments, const T& value)
    {
        static_assert(std::is_trivially_copyable_v<T>);
        arguments.values.emplace_back(reinterpret_cast<const char*>(&value), sizeof value);
        arguments.localSizes.push_back(0);
    }

    void add(Arguments& arguments, const Packed& packed)
    {
        arguments.values.push_back(packed.bytes);
        arguments.localSizes.push_back(0);
    }

    void add(Arguments& arguments, const Buffer& buffer) { add(arguments, buffer.memory.get()); }

    void add(Arguments& arguments, const Picture& picture)
    {
        const Format& format = picture.image.format;
        add(arguments, picture.image.pixels);
        add(arguments, lanes<std::int32_t>(format.size.width, format.size.height));
        add(arguments, lanes<std::int32_t>(0, 0, format.size.width, format.size.height));
        add(arguments, std::int32_t(picture.inLinearLight && !format.isLinear));
        add(arguments, std::int32_t(format.depth));
    }

    /// Kernels load sixteen bytes at a time.
    static std::size_t inWholeVectors(std::size_t size) { return (size + 15) / 16 * 16; }

    void fillVariable(const Program& program, const std::string& name, std::string bytes);
    void add(Arguments& arguments, const LocalMemory& local);
    void add(Arguments& arguments, const Sampler& sampler);
    void add(Arguments& arguments, const Texture& texture);
    void launchWith(const Program& program, const std::string& kernel, const Grid& grid,
                    Arguments& arguments);

    /// OpenCL's; null with CUDA.
    void* queue() const;

    struct State;
    std::unique_ptr<State> state_;
    /// By width, height and count.
    std::map<std::array<int, 3>, std::shared_ptr<void>> transforms_;
};

} // namespace filters
