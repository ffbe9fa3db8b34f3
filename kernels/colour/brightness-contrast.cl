// @name Brightness and Contrast
// @menu Colour
// @help Brightens or darkens, and spreads the midtones.
// @keywords brightness, contrast, brighten, lighten, darken
// @reach 0
// @tones all

#include "bend.h"

float4 filter(
    Image src, int2 p,
    float brightness, // Black and white stay as they are.
                      // @range -1 1 @default 0.2
    float contrast,   // Steepens the tones at middle grey.
                      // @range -1 1 @default 0.2
    float gain,       // @value pow(8, brightness)
    float slope)      // @value pow(4, contrast)
{
    float4 c = read(src, p);
    float3 away = 2.0f * bent(c.xyz, gain) - 1.0f;
    float3 spread = sign(away) * bent(fabs(away), slope);
    return (float4)(0.5f + 0.5f * spread, c.w);
}
