#include <helper_math.h>

__global__ void blur(const float4* src, float4* dst, int2 size)
{
    extern __shared__ float4 tile[];
    const int across = blockDim.x + 2, down = blockDim.y + 2;
    for (int k = threadIdx.y * blockDim.x + threadIdx.x; k < across * down; k += blockDim.x * blockDim.y) {
        int u = clamp(int(blockIdx.x * blockDim.x) + k % across - 1, 0, size.x - 1);
        int v = clamp(int(blockIdx.y * blockDim.y) + k / across - 1, 0, size.y - 1);
        tile[k] = src[v * size.x + u];
    }
    __syncthreads();
    float4 sum = make_float4(0.0f);
    for (int k = 0; k < 9; ++k)
        sum += tile[(threadIdx.y + k / 3) * across + threadIdx.x + k % 3];
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < size.x && y < size.y)
        dst[y * size.x + x] = sum / 9.0f;
}
