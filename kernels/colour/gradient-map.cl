// @name Gradient Map
// @menu Colour
// @help Paints each brightness in a colour of a gradient.
// @keywords duotone, false colour, colourize, toning
// @reach 0
// @tones all

float4 filter(
    Image src, int2 p,
    float3 dark,    // What black becomes.
                    // @color @default 0.05 0.02 0.25
    float3 middle,  // What the midpoint becomes.
                    // @color @default 0.85 0.25 0.3
    float3 light,   // What white becomes.
                    // @color @default 1 0.95 0.65
    float midpoint) // The luma that gets the middle colour.
                    // @range 0.01 0.99 @default 0.5
{
    float4 c = read(src, p);
    float past = clamp(luma(c.xyz), 0.0f, 1.0f) - midpoint;
    float3 rgb = past < 0.0f
        ? mix(middle, dark, -past / midpoint)
        : mix(middle, light, past / (1.0f - midpoint));
    return (float4)(rgb, c.w);
}
