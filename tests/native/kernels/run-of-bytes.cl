__kernel void dropGreen(__global const uchar* A, __global uchar* B, int len)
{
    int i = get_global_id(0);
    if (i >= len) return;
    B[i] = i % 3 == 1 ? 0 : A[i];
}
