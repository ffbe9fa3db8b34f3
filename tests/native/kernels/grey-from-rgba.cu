#include "utils.h"
#include <stdio.h>

__global__ void rgba_to_grey(const uchar4* const rgbaImage, unsigned char* const greyImage, int numRows, int numCols)
{
    const int2 p = make_int2(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y);
    if (p.x >= numCols || p.y >= numRows)
        return;
    const uchar4 c = rgbaImage[p.y * numCols + p.x];
    greyImage[p.y * numCols + p.x] = .299f * c.x + .587f * c.y + .114f * c.z;
}

void convert(uchar4* const d_rgbaImage, unsigned char* const d_greyImage, size_t numRows, size_t numCols)
{
    const dim3 block(16, 16, 1);
    rgba_to_grey<<<dim3(numCols / 16 + 1, numRows / 16 + 1), block>>>(d_rgbaImage, d_greyImage, numRows, numCols);
    checkCudaErrors(cudaDeviceSynchronize());
}
