__global__ void ramp(unsigned char* ptr)
{
    int x = blockIdx.x, y = blockIdx.y;
    int offset = x + y * gridDim.x;
    ptr[offset * 4 + 0] = 255 * x / gridDim.x;
    ptr[offset * 4 + 1] = 255 * y / gridDim.y;
    ptr[offset * 4 + 2] = 40;
    ptr[offset * 4 + 3] = 0;
}
