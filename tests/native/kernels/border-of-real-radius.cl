__kernel void mean(__global const float4* in, __global float4* out, float radius)
{
    int x = get_global_id(0), y = get_global_id(1), width = get_global_size(0);
    int side = 2 * (int)ceil(radius) + 1;
    float4 sum = 0;
    for (int j = 0; j < side; j++)
        for (int i = 0; i < side; i++)
            sum += in[(y + j) * (width + side - 1) + x + i];
    out[y * width + x] = sum / (side * side);
}
