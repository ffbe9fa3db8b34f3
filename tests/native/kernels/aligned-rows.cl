__kernel void flip(__global const uchar* src, __global uchar* dst, int width)
{
    int x = get_global_id(0), row = get_global_id(1) * ((width * 3 + 3) & ~3);
    for (int c = 0; c < 3; c++)
        dst[row + 3 * x + c] = src[row + 3 * (width - 1 - x) + c];
}
