// @name Invert
// @menu Colour
// @help Makes a negative, and keeps alpha.
// @keywords negative
// @reach 0
// @tones unsigned

float4 filter(Image src, int2 p)
{
    float4 c = read(src, p);
    return (float4)(1.0f - c.xyz, c.w);
}
