__global__ void invert(int n, unsigned char* image)
{
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x)
        image[i] = 255 - image[i];
}
