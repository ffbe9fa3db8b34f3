__global__ void square(cudaTextureObject_t tex, float* out, int size)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < size)
        out[i] = tex1Dfetch<float>(tex, i) * tex1Dfetch<float>(tex, i);
}
