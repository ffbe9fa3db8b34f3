// @name Threshold
// @menu Colour
// @help Makes bright pixels white, and all others black.
// @keywords binarize, 1-bit
// @reach 0
// @tones result

float4 filter(
    Image src, int2 p,
    float threshold) // Luma above this becomes white.
                     // @slider 0 1 @default 0.5 @intensity
{
    float4 c = read(src, p);
    float v = luma(c.xyz) > threshold ? 1.0f : 0.0f;
    return (float4)(v, v, v, c.w);
}
