__kernel void negative(__global const uchar* in, __global uchar* out, int width)
{
    int i = (get_global_id(1) + 1) * width + get_global_id(0) + 1;
    out[i] = 255 - in[i];
}
