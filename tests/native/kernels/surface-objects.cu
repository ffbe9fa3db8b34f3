__global__ void flip(cudaSurfaceObject_t from, cudaSurfaceObject_t to, int width, int height)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x < width && y < height) {
        uchar4 pixel;
        surf2Dread(&pixel, from, (width - 1 - x) * 4, y);
        surf2Dwrite(pixel, to, x * sizeof(uchar4), y);
    }
}
