// Times CUB's DeviceSelect making the rows of select-pixels, and checks them against the host's.
//     cub_select PIXELS WIDTH HEIGHT THRESHOLD...
// PIXELS is a file that ends in RGBA8 pixels. For each threshold it prints the count and the median milliseconds
// of two ways: selecting whole rows, and selecting pixels that become rows as they are stored.

#include <cub/device/device_select.cuh>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <vector>

namespace {

struct alignas(8) Row {
    int x, y;
    float r, g, b, a;
};

struct alignas(8) Pixel {
    unsigned index, bytes;
};

struct Load {
    const unsigned* pixels;
    __host__ __device__ Pixel operator()(unsigned index) const { return {index, pixels[index]}; }
};

struct MakeRow {
    unsigned width;
    __host__ __device__ Row operator()(Pixel pixel) const
    {
        const auto lane = [&](int k) { return float(pixel.bytes >> 8 * k & 255) * (1.0f / 255); };
        return {int(pixel.index % width), int(pixel.index / width), lane(0), lane(1), lane(2), lane(3)};
    }
};

struct IsSelected {
    float threshold;
    __host__ __device__ bool operator()(const Row& row) const
    {
        const float luma = fmaf(0.0722f, row.b, fmaf(0.7152f, row.g, 0.2126f * row.r));
        return row.a > 0 && (row.r == row.g && row.g == row.b ? row.g : luma) > threshold;
    }
    __host__ __device__ bool operator()(Pixel pixel) const { return (*this)(MakeRow{1}(pixel)); }
};

void require(bool holds, const char* problem)
{
    if (!holds) {
        std::fprintf(stderr, "cub_select: %s\n", problem);
        std::exit(1);
    }
}

void require(cudaError_t status)
{
    require(status == cudaSuccess, cudaGetErrorString(status));
}

template <class T> T* allocate(size_t count)
{
    T* memory = nullptr;
    require(cudaMalloc(&memory, count * sizeof(T)));
    return memory;
}

template <class In, class Out> float timeSelect(In in, Out out, int* count, int items, IsSelected isSelected)
{
    size_t bytes = 0;
    require(cub::DeviceSelect::If(nullptr, bytes, in, out, count, items, isSelected));
    char* scratch = allocate<char>(bytes);
    cudaEvent_t start, end;
    require(cudaEventCreate(&start));
    require(cudaEventCreate(&end));
    std::vector<float> times(21);
    for (float& time : times) {
        require(cudaEventRecord(start));
        require(cub::DeviceSelect::If(scratch, bytes, in, out, count, items, isSelected));
        require(cudaEventRecord(end));
        require(cudaEventSynchronize(end));
        require(cudaEventElapsedTime(&time, start, end));
    }
    require(cudaEventDestroy(start));
    require(cudaEventDestroy(end));
    require(cudaFree(scratch));
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

} // namespace

int main(int argc, char** argv)
{
    require(argc > 4, "give PIXELS WIDTH HEIGHT THRESHOLD...");
    const MakeRow makeRow{unsigned(std::atoi(argv[2]))};
    const int items = std::atoi(argv[2]) * std::atoi(argv[3]);
    std::vector<unsigned> pixels(items);
    const std::streamsize bytes = std::streamsize(items) * 4;
    std::ifstream file(argv[1], std::ios::binary);
    require(bool(file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char*>(pixels.data()), bytes)),
            "cannot read the pixels");

    unsigned* devicePixels = allocate<unsigned>(items);
    Row* rows = allocate<Row>(items);
    int* count = allocate<int>(1);
    require(cudaMemcpy(devicePixels, pixels.data(), bytes, cudaMemcpyHostToDevice));
    const auto loaded = thrust::make_transform_iterator(thrust::counting_iterator<unsigned>(0), Load{devicePixels});

    std::vector<Row> made(items);
    for (int argument = 4; argument < argc; ++argument) {
        const IsSelected isSelected{std::strtof(argv[argument], nullptr)};
        int found = 0;
        const auto checked = [&](auto in, auto out) {
            require(cudaMemset(rows, 0, items * sizeof(Row)));
            const float time = timeSelect(in, out, count, items, isSelected);
            require(cudaMemcpy(&found, count, sizeof found, cudaMemcpyDeviceToHost));
            require(cudaMemcpy(made.data(), rows, found * sizeof(Row), cudaMemcpyDeviceToHost));
            int expected = 0;
            for (unsigned index = 0; index < pixels.size(); ++index) {
                if (const Row row = makeRow({index, pixels[index]}); isSelected(row))
                    require(std::memcmp(&row, &made[expected++], sizeof row) == 0, "a row is wrong");
            }
            require(found == expected, "the count is wrong");
            return time;
        };
        const float ofRows = checked(thrust::make_transform_iterator(loaded, makeRow), rows);
        const float ofPixels = checked(loaded, thrust::make_transform_output_iterator(rows, makeRow));
        std::printf("%d %.4f %.4f\n", found, ofRows, ofPixels);
    }
}
