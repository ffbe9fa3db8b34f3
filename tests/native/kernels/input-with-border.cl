__kernel void blur(__global const float* in, __global float* out, int taps)
{
    int x = get_global_id(0), y = get_global_id(1), across = get_global_size(0);
    float sum = 0;
    for (int j = 0; j < taps; j++)
        for (int i = 0; i < taps; i++)
            sum += in[(y + j) * (across + taps - 1) + x + i];
    out[y * across + x] = sum / (taps * taps);
}
