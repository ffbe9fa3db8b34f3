__kernel void meanOfRow(__global const float* in, __global float* out, int width, int radius)
{
    int x = get_global_id(0), y = get_global_id(1);
    float sum = 0;
    for (int i = 0; i <= 2 * radius; i++)
        sum += in[y * (width + 2 * radius) + x + i];
    out[y * width + x] = sum / (2 * radius + 1);
}
