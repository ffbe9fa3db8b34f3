// @name Shadows and Highlights
// @menu Colour
// @help Lifts dark areas and tames bright ones.
// @keywords fill light, backlight, recover
// @reach round(3 * sigma)
// @tones all

#include "bend.h"

// How bright each pixel's surroundings are.
// @pass @gaussian sigma @roughly 1
float4 around(
    Image src, int2 p,
    float sigma) // The size of an area. @length
                 // @range 1 200 @default 1%
{
    float4 c = read_visible(src, p);
    float level = fmin(fmax(luma(c.xyz), 0.0f), 1.0f);
    return (float4)((float3)(level * c.w), c.w);
}

float4 filter(
    Image src, Image around, int2 p,
    float shadows,    // Above 0, dark areas get brighter.
                      // @range -1 1 @default 0.5
    float highlights) // Below 0, bright areas get darker.
                      // @range -1 1 @default -0.3
{
    float4 c = read(src, p);
    float light = unweighed(read(around, p)).x;
    float dark = 1.0f - light;
    float stops = 3.0f * (shadows * dark * dark +
                          highlights * light * light);
    return (float4)(bent(c.xyz, exp2(stops)), c.w);
}
