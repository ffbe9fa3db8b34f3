__kernel void flip(__global uchar4* inputImage, __global uchar4* outputImage)
{
    uint x = get_global_id(0);
    uint y = get_global_id(1);
    uint width = get_global_size(0);
    outputImage[x + y * width] = inputImage[(width - 1 - x) + y * width];
}
