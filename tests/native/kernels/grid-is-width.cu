__global__ void flip(uchar4* out, const uchar4* in)
{
    int x = threadIdx.x + blockIdx.x * blockDim.x;
    int y = threadIdx.y + blockIdx.y * blockDim.y;
    int across = blockDim.x * gridDim.x;
    out[x + y * across] = in[across - 1 - x + y * across];
}
