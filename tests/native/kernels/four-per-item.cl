__kernel void invert(__global const uchar4* src, __global uchar4* dst, int width)
{
    int i = get_global_id(1) * (width / 4) + get_global_id(0);
    dst[i] = (uchar4)(255) - src[i];
}
