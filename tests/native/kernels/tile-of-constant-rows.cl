__kernel void invert(__global uchar* image, __local uchar* tile, int width, int height)
{
    int x = get_global_id(0), y = get_global_id(1);
    int slot = get_local_id(1) * 8 + get_local_id(0);
    tile[63 - slot] = image[y * width + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    if (x < width && y < height)
        image[y * width + x] = 255 - tile[63 - slot];
}
