// @name Perspective
// @menu Geometry
// @help Stretches four corners to fill the picture.
// @keywords keystone, rectify, homography, scan, deskew
// @distorts yes

// No pixel moves farther than a corner, plus what unequal
// weights add.
// @reach farthest + max(width, height) * (1 - 2 / (1 + sqrt(unevenness))) + 2

#include "shifted.h"

float4 filter(
    Image src, int2 p,
    float2 top_left,     // It becomes that corner.
                         // @point @default 8% 5%
    float2 top_right,    // It becomes that corner.
                         // @point @default 92% 5%
    float2 bottom_right, // It becomes that corner.
                         // @point @default 100% 100%
    float2 bottom_left,  // It becomes that corner.
                         // @point @default 0% 100%

    // Twice the areas of the triangles that lack each corner.
    // @value (bottom_right.x - top_right.x) * (bottom_left.y - top_right.y) - (bottom_right.y - top_right.y) * (bottom_left.x - top_right.x)
    float a,
    // @value (bottom_left.x - bottom_right.x) * (top_left.y - bottom_right.y) - (bottom_left.y - bottom_right.y) * (top_left.x - bottom_right.x)
    float b,
    // @value (top_left.x - bottom_left.x) * (top_right.y - bottom_left.y) - (top_left.y - bottom_left.y) * (top_right.x - bottom_left.x)
    float c,
    // No view of a rectangle has a dent, or crossing sides.
    // @value a * b > 0 && a * c > 0 && a * (a + c - b) > 0
    int is_convex,
    // @value 1, is_convex ? b / a : 1, is_convex ? c / a : 1, is_convex ? (a + c - b) / a : 1
    float4 weights,
    // @value max(max(1, weights.y), max(weights.z, weights.w)) / min(min(1, weights.y), min(weights.z, weights.w))
    float unevenness,
    // @value max(max(hypot(top_left.x, top_left.y), hypot(top_right.x - width, top_right.y)), max(hypot(bottom_right.x - width, bottom_right.y - height), hypot(bottom_left.x, bottom_left.y - height)))
    float farthest)
{
    // Corners lie between pixels: 0% is the picture's edge.
    float2 centre = convert_float2(p) + 0.5f;
    float2 t = centre / convert_float2(size(src)), s = 1.0f - t;

    // With these weights, mixing the corners is a homography.
    float4 share = weights * (float4)(s.x * s.y, t.x * s.y,
                                      t.x * t.y, s.x * t.y);
    float2 sum = share.x * (top_left - centre) +
                 share.y * (top_right - centre) +
                 share.z * (bottom_right - centre) +
                 share.w * (bottom_left - centre);
    return read_shifted(src, p, sum / dot(share, (float4)(1.0f)));
}
