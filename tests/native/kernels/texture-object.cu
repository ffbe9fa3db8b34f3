__global__ void flip(float* output, cudaTextureObject_t texObj, int width, int height)
{
    unsigned x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    float u = (x + 0.5f) / (float)width, v = (y + 0.5f) / (float)height;
    output[y * width + x] = tex2D<float>(texObj, 1.0f - u, v);
}
