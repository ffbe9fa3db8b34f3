// Compares two results of a native kernel, whose output started as zeros in one run and as something else
// in the other. A channel that kept both starts was never written.
__kernel void lw_mark_unwritten(__global float4* fromZeros, __global const float4* fromOther, int2 size, float blank)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x >= size.x || y >= size.y)
        return;
    float4 a = fromZeros[y * size.x + x];
    float4 b = fromOther[y * size.x + x];
    if ((a.x == 0 && b.x != 0) || (a.y == 0 && b.y != 0) || (a.z == 0 && b.z != 0))
        fromZeros[y * size.x + x] = (float4)(blank);
}
