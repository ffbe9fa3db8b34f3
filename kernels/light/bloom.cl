// @name Bloom
// @menu Light
// @help Spreads a glow around the brightest parts.
// @keywords glow
// @reach round(3 * sigma)
// @tones all

// The part of a colour whose luma is over the threshold.
// A strong glow would enlarge a rough blur's error.
// @pass @gaussian sigma
// @roughly sigma >= 16 && intensity <= 2.5
float4 glow(
    Image src, int2 p,
    float threshold, // Only what is brighter glows.
                     // @range 0 4 @default 0.6
    float sigma)     // The width of the glow. @length
                     // @range 0.5 200 @default 2.5%
{
    float4 c = read(src, p);
    float level = luma(c.xyz);
    float share = level > threshold ? 1.0f - threshold / level : 0.0f;
    // These keep NaN and infinity from spreading.
    float3 over = fmin(fmax(c.xyz * c.w * share, 0.0f), 65504.0f);
    return (float4)(over, 1.0f);
}

float4 filter(
    Image src, Image glow, int2 p,
    float intensity) // The strength of the glow.
                     // @range 0 10 @default 1.5
{
    float4 c = read(src, p);
    return (float4)(c.xyz + intensity * read(glow, p).xyz, c.w);
}
