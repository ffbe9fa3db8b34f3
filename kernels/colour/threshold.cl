// @name Threshold
// @menu Colour
// @help Makes bright pixels white, and all others black.
// @reach 0
// @tones result

float4 filter(
    Image src, int2 p,
    float threshold) // Luma above this becomes white.
                     // @slider 0 1 @default 0.5
{
    float4 c = read(src, p);
    // With fma, every device rounds alike.
    float luma = fma(0.0722f, c.z,
                     fma(0.7152f, c.y, 0.2126f * c.x));
    // A grey is its own luma, so that 900 is not above 900.
    luma = c.x == c.y && c.y == c.z ? c.y : luma;
    float v = luma > threshold ? 1.0f : 0.0f;
    return (float4)(v, v, v, c.w);
}
