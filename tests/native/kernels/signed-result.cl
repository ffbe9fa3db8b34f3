__kernel void slope(__global const uchar* in, __global short* out, int width)
{
    int x = get_global_id(0), row = get_global_id(1) * width;
    out[row + x] = in[row + min(x + 1, width - 1)] - in[row + x];
}
