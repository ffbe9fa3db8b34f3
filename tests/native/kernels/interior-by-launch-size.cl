__kernel void negative(__global const uchar* in, __global uchar* out)
{
    int i = (get_global_id(1) + 1) * (get_global_size(0) + 2) + get_global_id(0) + 1;
    out[i] = 255 - in[i];
}
