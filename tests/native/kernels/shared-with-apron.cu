constexpr int R = 1, BLOCK = 16;

__global__ void blur(unsigned char* g_in, unsigned char* g_out, int width, int height)
{
    __shared__ int cache[BLOCK * BLOCK];
    int x = blockIdx.x * (BLOCK - 2 * R) + threadIdx.x - R;
    int y = blockIdx.y * (BLOCK - 2 * R) + threadIdx.y - R;
    int own = threadIdx.y * blockDim.x + threadIdx.x;
    cache[own] = g_in[min(max(y, 0), height - 1) * width + min(max(x, 0), width - 1)];
    __syncthreads();
    if (threadIdx.x >= R && threadIdx.x < BLOCK - R && threadIdx.y >= R && threadIdx.y < BLOCK - R) {
        int sum = 0;
        for (int dy = -R; dy <= R; dy++)
            for (int dx = -R; dx <= R; dx++)
                sum += cache[own + dy * blockDim.x + dx];
        g_out[y * width + x] = sum / 9;
    }
}
