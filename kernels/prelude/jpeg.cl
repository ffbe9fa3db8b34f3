// Between a JPEG codec's samples and RGBA. `window` is the stored part of the image, as in an Image.

// Three parts of the nearest sample and one of the next, along each axis that is halved. The rounding is
// libjpeg's, so that only the codec's cosine transform differs from it.
int lw_chroma_at(__global const uchar* plane, int rowBytes, int2 size, int2 step, int x, int y)
{
    if (step.x == 1)
        return plane[y * rowBytes + x];
    int column = x / 2;
    int nextColumn = clamp(column + 2 * (x & 1) - 1, 0, (size.x - 1) / 2);
    __global const uchar* row = plane + y / step.y * rowBytes;
    int sum = 3 * row[column] + row[nextColumn];
    if (step.y == 1)
        return (sum + 1 + (x & 1)) >> 2;
    row = plane + clamp(y / 2 + 2 * (y & 1) - 1, 0, (size.y - 1) / 2) * rowBytes;
    return (3 * sum + 3 * row[column] + row[nextColumn] + 8 - (x & 1)) >> 4;
}

// `size` is that of the upright image, and `orientation` as EXIF numbers them.
__kernel void lw_from_jpeg(__global const uchar* planes, int rowBytes, int planeBytes, int2 step, int orientation,
                           __global uchar4* target, int2 size, int4 window)
{
    int column = (int)get_global_id(0);
    int row = (int)get_global_id(1);
    if (column >= window.z || row >= window.w)
        return;
    int x = (window.x + column) % size.x;
    int y = (window.y + row) % size.y;
    if (orientation == 2 || orientation == 3 || orientation == 6 || orientation == 7)
        x = size.x - 1 - x;
    if (orientation == 3 || orientation == 4 || orientation == 7 || orientation == 8)
        y = size.y - 1 - y;
    int2 p = orientation >= 5 ? (int2)(y, x) : (int2)(x, y);
    int2 stored = orientation >= 5 ? (int2)(size.y, size.x) : size;

    int luma = planes[p.y * rowBytes + p.x];
    int cb = lw_chroma_at(planes + planeBytes, rowBytes, stored, step, p.x, p.y) - 128;
    int cr = lw_chroma_at(planes + 2 * planeBytes, rowBytes, stored, step, p.x, p.y) - 128;
    // JFIF's factors, in 65536ths.
    int4 colour = (int4)(luma + ((91881 * cr + 32768) >> 16), luma + ((32768 - 22554 * cb - 46802 * cr) >> 16),
                         luma + ((116130 * cb + 32768) >> 16), 255);
    target[row * window.z + column] = convert_uchar4_sat(colour);
}

// Puts the window into the packed RGB of the whole image.
__kernel void lw_to_rgb(__global const uchar4* source, int4 window, __global uchar* target, int width)
{
    int column = (int)get_global_id(0);
    int row = (int)get_global_id(1);
    if (column >= window.z || row >= window.w)
        return;
    uchar4 colour = source[row * window.z + column];
    __global uchar* pixel = target + 3 * ((window.y + row) * width + window.x + column);
    pixel[0] = colour.x;
    pixel[1] = colour.y;
    pixel[2] = colour.z;
}
