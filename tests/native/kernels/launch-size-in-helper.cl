size_t place(size_t x, size_t y) { return y * get_global_size(0) + x; }

__kernel void flip(__global const float4* a, __global float4* b)
{
    b[place(get_global_id(0), get_global_id(1))] = a[place(get_global_size(0) - 1 - get_global_id(0), get_global_id(1))];
}
