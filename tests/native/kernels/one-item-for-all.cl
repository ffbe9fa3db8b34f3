__kernel void upsideDown(__global const uchar4* in, __global uchar4* out, int width, int height)
{
    for (int i = 0; i < width * height; i++)
        out[i] = in[(height - 1 - i / width) * width + i % width];
}
