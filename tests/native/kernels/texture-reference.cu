texture<uchar4, 2, cudaReadModeNormalizedFloat> texImage;

__device__ unsigned pack(float4 c)
{
    return (unsigned(c.w * 255.5f) << 24) | (unsigned(c.z * 255.5f) << 16) | (unsigned(c.y * 255.5f) << 8) | unsigned(c.x * 255.5f);
}

__global__ void flip(unsigned* dst, int imageW, int imageH)
{
    const int ix = __umul24(blockDim.x, blockIdx.x) + threadIdx.x, iy = __umul24(blockDim.y, blockIdx.y) + threadIdx.y;
    if (ix < imageW && iy < imageH)
        dst[imageW * iy + ix] = pack(tex2D(texImage, imageW - ix - 0.5f, iy + 0.5f));
}
