__kernel void grey(__global const uint* pixels, __global uint* result, int n)
{
    int i = get_global_id(0);
    if (i >= n) return;
    uint r = (pixels[i] >> 16) & 0xFF;
    uint g = (pixels[i] >> 8) & 0xFF;
    uint b = pixels[i] & 0xFF;
    uint y = (uint)(0.299f * r + 0.587f * g + 0.114f * b);
    result[i] = 0xFF000000 | (y << 16) | (y << 8) | y;
}
