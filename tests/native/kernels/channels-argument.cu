#include <cstdint>

__global__ void blur(const uint8_t* in, uint8_t* out, int width, int height, int channels, int radius = 1)
{
    int col = threadIdx.x + blockIdx.x * blockDim.x, row = threadIdx.y + blockIdx.y * blockDim.y;
    if (col >= width || row >= height) return;
    for (int c = 0; c < channels; ++c) {
        int sum = 0, taps = 0;
        for (int j = -radius; j <= radius; ++j)
            for (int i = -radius; i <= radius; ++i, ++taps)
                sum += in[(min(max(row + j, 0), height - 1) * width + min(max(col + i, 0), width - 1)) * channels + c];
        out[(row * width + col) * channels + c] = sum / taps;
    }
}
