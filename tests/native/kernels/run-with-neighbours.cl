__kernel void mean(__global const uchar* in, __global uchar* out, int width)
{
    int i = get_global_id(0), sum = 0;
    for (int row = -1; row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            sum += in[i + 3 * (row * width + column)];
    out[i] = sum / 9;
}
