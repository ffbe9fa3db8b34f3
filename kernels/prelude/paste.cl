// Copies a rectangle of bytes, to put an image together from its pieces. `from` and `to` are
// its first byte in a row, its first row, and the bytes of a row.
__kernel void lw_paste(__global const uchar* source, long4 from, __global uchar* target, long4 to, int2 size)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1);
    if (x < size.x && y < size.y)
        target[(to.y + y) * to.z + to.x + x] = source[(from.y + y) * from.z + from.x + x];
}
