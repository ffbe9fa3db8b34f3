// @name Colour Lookup
// @menu Colour
// @help Grades colours by the table in a .cube file.
// @keywords LUT, film look
// @reach 0
// @tones all

#include "cube.h"

float4 filter(
    Image src, int2 p,
    // A 1D or 3D table. It starts as teal and orange.
    // @cube
    // @default 0 .03 .08; 1.1 0 0; -.05 .95 .1; 1.1 .95 -.1; -.1 .1 .95; 1 .05 .8; -.1 1 1; 1.08 1 .86
    Image lut,
    // How to blend the entries of a 3D table.
    // @default Tetrahedral
    Interpolation interpolation,
    float amount) // How much of the change to make.
                  // @range 0 1 @default 1
{
    float4 c = read(src, p);
    float3 result = graded(lut, c.xyz, interpolation);
    if (amount < 1.0f)
        result = mix(c.xyz, result, amount);
    return (float4)(result, c.w);
}
