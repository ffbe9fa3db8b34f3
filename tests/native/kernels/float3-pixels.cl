__kernel void rotateColours(__global const float3* in, __global float3* out)
{
    out[get_global_id(0)] = in[get_global_id(0)].yzx;
}
