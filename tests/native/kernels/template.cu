namespace imaging {

template <typename T> __device__ const T& at(const T* pixels, int stride, int x, int y) { return pixels[y * stride + x]; }

template <typename T, int radius>
__global__ void blurRow(const T* src, T* dst, int cols, int rows, int stride)
{
    const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= cols || y >= rows) return;
    float sum = 0;
#pragma unroll
    for (int i = -radius; i <= radius; ++i)
        sum += at(src, stride, min(max(x + i, 0), cols - 1), y);
    dst[y * stride + x] = T(sum / (2 * radius + 1));
}

template __global__ void blurRow<float, 2>(const float*, float*, int, int, int);

} // namespace imaging
