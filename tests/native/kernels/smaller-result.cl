// @arg width @value width + 2
// @arg h @value height + 2
__kernel void mean(__global const float* in, __global float* out, int width, int h)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= width - 2 || y >= h - 2)
        return;
    float sum = 0;
    for (int k = 0; k < 9; k++)
        sum += in[(y + k / 3) * width + x + k % 3];
    out[y * (width - 2) + x] = sum / 9;
}
