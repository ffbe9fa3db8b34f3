__global__ void flip(const uchar4* in, uchar4* out, int numRows, int numCols)
{
    out[blockIdx.x * numCols + threadIdx.x] = in[blockIdx.x * numCols + numCols - 1 - threadIdx.x];
}
