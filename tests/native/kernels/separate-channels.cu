__global__ void recombine(const unsigned char* redChannel, const unsigned char* greenChannel,
                          const unsigned char* blueChannel, uchar4* outputImage, int numRows, int numCols)
{
    int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
    int i = y * numCols + x;
    if (x < numCols && y < numRows)
        outputImage[i] = make_uchar4(greenChannel[i], blueChannel[i], redChannel[i], 255);
}
