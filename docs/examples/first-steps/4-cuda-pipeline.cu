// @name A CUDA Pipeline
// @help Two plain CUDA kernels that share buffers. It needs an NVIDIA card.

// This line runs them in order. Buffers of one name are
// one buffer, and each kernel gets a step in the stack.
// @pipeline slopes steepness

__global__ void slopes(const float* gray, float* dx,
                       float* dy, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    int i = y * width + x;
    dx[i] = gray[y * width + min(x + 1, width - 1)] - gray[i];
    dy[i] = gray[min(y + 1, height - 1) * width + x] - gray[i];
}

// Select the first step, and Show views dx or dy.
__global__ void steepness(
    const float* dx, const float* dy, float* out,
    int width, int height,
    float gain) // @range 0 20 @default 6
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;
    int i = y * width + x;
    out[i] = gain * hypotf(dx[i], dy[i]);
}
