__kernel void mosaic(__global const uchar* image, __global uchar* out, int width, int height, int step)
{
    int x = get_global_id(0), y = get_global_id(1);
    int from = 4 * ((y / step) * step * width + (x / step) * step);
    for (int k = 0; k < 3; k++)
        out[4 * (y * width + x) + k] = image[from + k];
}
