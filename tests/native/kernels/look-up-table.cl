// @arg curve @count 256 @value 255 - i
__kernel void map(__global uchar* curve, __global uchar* a, __global uchar* b, __global int* histogram)
{
    uchar v = a[get_global_id(0)];
    atomic_inc(&histogram[v]);
    b[get_global_id(0)] = curve[v];
}
