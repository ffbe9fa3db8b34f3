__kernel void mark(__global const float* in, __global float* out)
{
    int level = in[get_global_id(0)];
    out[get_global_id(0)] = level ^ 0xFF;
}
