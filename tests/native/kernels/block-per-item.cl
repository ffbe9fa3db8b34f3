#define CELL 4
__kernel void mosaic(__global const uchar4* in, __global uchar4* out, int width, int height)
{
    int left = get_global_id(0) * CELL, top = get_global_id(1) * CELL;
    for (int y = top; y < top + CELL && y < height; ++y)
        for (int x = left; x < left + CELL && x < width; ++x)
            out[y * width + x] = in[top * width + left];
}
