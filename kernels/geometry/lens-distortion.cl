// @name Lens Distortion
// @menu Geometry
// @help Adds or corrects a barrel or pincushion shape.
// @keywords fisheye, undistort
// @distorts yes
// @reach max(width, height) / 2 * (abs(1 - zoom) + abs(k1) + abs(k2)) / zoom + 2

#include "shifted.h"

float4 filter(
    Image src, int2 p,
    float k1,   // Above 0 it bulges like a barrel, and
                // below it pinches like a pincushion.
                // @range -1 1 @default -0.2
    float k2,   // The same, mostly for the corners.
                // @range -1 1 @default 0
    float zoom) // Enlarges, to hide a barrel's edges.
                // @range 0.25 4 @default 1
{
    float2 whole = convert_float2(size(src));
    float2 arm = convert_float2(p) - 0.5f * (whole - 1.0f);
    // The radius squared, which is 1 in the corners.
    float r2 = 4.0f * dot(arm, arm) / dot(whole, whole);
    float stretch = (1.0f - zoom + r2 * (k1 + r2 * k2)) / zoom;
    return read_shifted(src, p, stretch * arm);
}
