// @name Gradient
// @menu Create
// @help Fades from one colour to another. It needs no image.
// @keywords ramp, fade, fill, graduated
// @size 1024x1024
// @reach 0
// @tones result
// @alpha write if start_color.w < 1 || end_color.w < 1

typedef enum { Linear, Radial } Shape;

float4 filter(
    int2 p,
    Shape shape,        // Radial spreads from the start.
    float2 start,       // Where the fade begins.
                        // @point @default 20% 50%
    float2 end,         // Where it is complete.
                        // @point @default 80% 50%
    float4 start_color, // Up to the start.
                        // @color @default 0 0 0 1
    float4 end_color,   // From the end on.
                        // @color @default 1 1 1 1
    bool smooth)        // Eases in and out.
{
    float2 arm = convert_float2(p) - start, way = end - start;
    float along = shape == Linear ? dot(arm, way) : length(arm) * length(way);
    float whole = dot(way, way);
    float t = along < whole ? fmax(along / whole, 0.0f) : 1.0f;
    if (smooth)
        t = t * t * (3.0f - 2.0f * t);

    // Weighed by alpha, so a clear end lends no colour.
    float4 a = (float4)(start_color.xyz, 1.0f) * start_color.w;
    float4 b = (float4)(end_color.xyz, 1.0f) * end_color.w;
    return unweighed((1.0f - t) * a + t * b);
}
