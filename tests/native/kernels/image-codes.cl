const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void negative(write_only image2d_t b, read_only image2d_t a)
{
    const int2 pos = {get_global_id(0), get_global_id(1)};
    uint4 p = read_imageui(a, nearest, pos);
    write_imageui(b, pos, (uint4)(255 - p.x, 255 - p.y, 255 - p.z, 0));
}
