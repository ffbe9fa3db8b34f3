__kernel void rotateColours(__global uchar* src, __global uchar* dest, uint w, uint h)
{
    uint x = get_global_id(0), y = get_global_id(1), c = get_global_id(2);
    if (x < w && y < h)
        dest[3 * (w * y + x) + c] = src[3 * (w * y + x) + (c + 1) % 3];
}
