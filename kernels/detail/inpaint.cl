// @name Inpaint
// @menu Detail
// @help Fills what you paint over from its surroundings.
// @keywords heal, retouch, remove, spot, scratch, dust

// The known pixels are averaged up to a single one. On the
// way back, each level takes from above what it lacks.
#include "pyramid.h"

// A mask of another size is stretched over the picture.
float hole_at(Image holes, int2 p, int2 whole)
{
    if (any(size(holes) != whole))
        p = convert_int2(convert_long2(p) * convert_long2(size(holes)) / convert_long2(whole));
    float4 m = read_visible(holes, p);
    return fmin(fmax(luma(m.xyz) * m.w, 0.0f), 1.0f);
}

// Its colour times its weight, and that weight. Even a
// partly covered pixel may show what is to go.
float4 known_at(Image src, Image holes, int2 p)
{
    p = clamp(p, (int2)(0), size(src) - 1);
    float4 c = read_weighed(src, p);
    bool is_known = hole_at(holes, p, size(src)) <= 0.0f && all(isfinite(c));
    return is_known ? c : (float4)(0.0f);
}

// @pass @pyramid 1, last
float4 known(
    Image src,
    Image holes, // White where the picture is replaced.
                 // @data @drawn
    Image known_finer, int2 p,
    int last,  // @value max(ceil(log2(max(width, height))), 1)
    int level) // @value level
{
    float4 sum = 0.0f;
    REDUCE(sum, p, level == 1 ? known_at(src, holes, q) : read(known_finer, q))
    return sum;
}

// Above the last level all is zero.
// @pass @collapse 1, last
float4 filled(Image known, Image filled_coarser, int2 p)
{
    // A quarter of known pixels says enough.
    float4 own = read(known, p);
    own /= fmax(own.w, 0.25f);
    return own + (1.0f - own.w) * expanded(filled_coarser, p);
}

float4 filter(Image src, Image holes, Image filled_coarser, int2 p)
{
    float4 c = read(src, p), fill = expanded(filled_coarser, p);
    float hole = hole_at(holes, p, size(src));
    if (hole <= 0.0f || fill.w <= 0.0f)
        return c;
    fill.xyz /= fill.w;
    return (float4)(hole < 1.0f ? mix(c.xyz, fill.xyz, hole) : fill.xyz, c.w);
}
