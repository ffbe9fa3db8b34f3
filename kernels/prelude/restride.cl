// Copies a native kernel's image, byte for byte, into one with other rows. `from` and `to` are the width, the
// height, the bytes of a row and the first byte. The source starts at `origin` in the target. Beyond it, and in
// `margin` rows above and below, its edge is repeated.
__kernel void lw_restride(__global const uchar* source, long4 from, __global uchar* target, long4 to, int2 origin,
                          int pixelBytes, int planes, int margin, int onlyMargins)
{
    int x = (int)get_global_id(0);
    int y = (int)get_global_id(1) - margin;
    y += onlyMargins && y >= 0 ? (int)to.y : 0;
    if (x >= to.x || y >= to.y + margin)
        return;
    long column = clamp(x - origin.x, 0, (int)from.x - 1);
    long row = clamp(y - origin.y, 0, (int)from.y - 1);
    for (int plane = 0; plane < planes; ++plane) {
        if ((y < 0 && plane > 0) || (y >= to.y && plane < planes - 1))
            continue;
        __global const uchar* pixel = source + from.w + (plane * from.y + row) * from.z + column * pixelBytes;
        __global uchar* place = target + to.w + (plane * to.y + y) * to.z + (long)x * pixelBytes;
        for (int k = 0; k < pixelBytes; ++k)
            place[k] = pixel[k];
    }
}
