// @name Adaptive Threshold
// @menu Analyse
// @help Makes white what is brighter than its surroundings.
// @keywords local threshold, document, uneven light
// @reach round(3 * sigma)
// @tones result

// @pass @gaussian sigma
float4 around(
    Image src, int2 p,
    float sigma) // The size of the surroundings. @length
                 // @range 0.5 100 @default 10
{
    return read_weighed(src, p);
}

float4 filter(
    Image src, Image around, int2 p,
    float offset, // Added to the surroundings' luma. Below
                  // 0, a flat area is white.
                  // @slider -0.2 0.2 @default -0.03
    bool invert)  // Swaps black and white.
{
    float4 c = read(src, p);
    float level = luma(unweighed(read(around, p)).xyz) + offset;
    float tone = (luma(c.xyz) > level) != invert ? 1.0f : 0.0f;
    return (float4)(tone, tone, tone, c.w);
}
