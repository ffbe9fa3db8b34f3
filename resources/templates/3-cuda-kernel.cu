// @name CUDA Kernel

// The images and their size are bound by type and
// name. Every other argument gets a control.
__global__ void brighten(
    const uchar4* input, uchar4* output,
    int width, int height,
    float amount) // @range 0 1 @default 0.5
{
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= width || y >= height)
        return;

    uchar4 c = input[y * width + x];
    c.x += __float2int_rn((255 - c.x) * amount);
    c.y += __float2int_rn((255 - c.y) * amount);
    c.z += __float2int_rn((255 - c.z) * amount);
    output[y * width + x] = c;
}
