// What an exported pixel filter is compiled with. It runs on whole images, never on tiles.

#include "pixel.cl"

// `shape` is the width, the height, the depth, and 1 for sRGB plus 2 for opaque.
Image lw_whole_image(__global const void* pixels, int4 shape, int depth, int edge, int inLinearLight)
{
    int4 window = (int4)(0, 0, shape.x, shape.y);
    return lw_image(pixels, shape.xy, window, depth, edge, inLinearLight & shape.w);
}

Output lw_whole_output(__global void* pixels, int4 shape, int depth, int edge, int inLinearLight)
{
    int4 window = (int4)(0, 0, shape.x, shape.y);
    return lw_output(pixels, shape.xy, window, depth, edge, inLinearLight & shape.w, shape.w >> 1);
}
