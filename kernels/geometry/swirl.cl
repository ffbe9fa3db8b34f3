// @name Swirl
// @menu Geometry
// @help Twists the image around a point.
// @keywords twirl, whirl
// @distorts yes

// No pixel moves farther than across the circle, or than
// the longest arc: 4/27 of the radius for each radian.
// @reach radius * min(2, abs(turn) * 4 / 27) + 2

#include "shifted.h"

float4 filter(
    Image src, int2 p,
    float2 centre, // The eye of the swirl. @point
    float radius,  // Where the twist ends.
                   // @length @radius centre
                   // @range 1 20000 @default 50%
    float angle,   // Degrees anticlockwise, at the eye.
                   // @range -1080 1080 @default 180
    float turn)    // @value angle / 57.29577951
{
    float2 arm = convert_float2(p) - centre;
    float inward = 1.0f - length(arm) / radius;
    if (!(inward > 0.0f))
        return read(src, p);

    float twist = turn * inward * inward;
    float2 shift = (cos(twist) - 1.0f) * arm +
                   sin(twist) * (float2)(-arm.y, arm.x);
    return read_shifted(src, p, shift);
}
