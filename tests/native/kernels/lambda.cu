__global__ void flip(const unsigned char* a, unsigned char* b, int width, int height)
{
    const auto x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width or y >= height) return;
    auto at = [&](int column, int channel) -> int { return (y * width + column) * 3 + channel; };
    for (int c = 0; c < 3; c++) {
        unsigned char& target = b[at(x, c)];
        target = a[at(width - 1 - x, c)];
    }
}
