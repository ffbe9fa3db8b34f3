// Reads a row above the first and below the last.
__kernel void blur(__global uchar* in, __global uchar* out, int Width)
{
    int i = get_global_id(1) * Width + get_global_id(0);
    int sum = 0;
    for (int row = -Width; row <= Width; row += Width)
        sum += in[i + row - 1] + in[i + row] + in[i + row + 1];
    out[i] = sum / 9;
}
