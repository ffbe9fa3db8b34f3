__kernel void flip(__global const uchar* src, __global uchar* dst, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width * 3 || y >= height) return;
    dst[y * width * 3 + x] = src[(y * width + width - 1 - x / 3) * 3 + x % 3];
}
