__kernel void negative(read_only image2d_t in, __global float* out, int width)
{
    int2 p = (int2)(get_global_id(0), get_global_id(1));
    out[p.y * width + p.x] = 255 - read_imageui(in, p).s0;
}
