__kernel void flip(__global const uchar4* in, __global uchar4* out, int width)
{
    int row = get_group_id(0) * width;
    for (int x = get_local_id(0); x < width; x += get_local_size(0))
        out[row + x] = in[row + width - 1 - x];
}
