// @name Displace
// @menu Geometry
// @help Moves pixels as a second image says.
// @keywords warp, ripple, displacement map
// @distorts yes
// @reach max(abs(across), abs(down)) + 2

#include "shifted.h"

float4 filter(
    Image src, int2 p,
    Image map,    // Its red shifts sideways, and its green
                  // up and down. Middle grey is no shift.
                  // @data
    float across, // How far to the right full red reads.
                  // @length @range -2000 2000
                  // @slider -200 200 @default 20
    float down)   // How far down full green reads.
                  // @length @range -2000 2000
                  // @slider -200 200 @default 20
{
    // A map of another size is stretched over the picture.
    float2 ratio = convert_float2(size(map)) / convert_float2(size(src));
    float2 place = (convert_float2(p) + 0.5f) * ratio - 0.5f;
    float4 m = all(size(map) == size(src))
        ? read_visible(map, p)
        : read_shifted(map, (int2)(0), place);

    float2 push = fmin(fmax(m.w * (2.0f * m.xy - 1.0f), -1.0f), 1.0f);
    return read_shifted(src, p, push * (float2)(across, down));
}
