// @name Exposure
// @menu Colour
// @help Lets in more or less light, as a camera would.
// @keywords stops, EV
// @space linear
// @reach 0

float4 filter(
    Image src, int2 p,
    float stops,  // Each one doubles the light.
                  // @range -10 10 @default 0.7
    float offset, // Light that is added everywhere.
                  // @range -0.5 0.5 @default 0
    float gain)   // @value exp2(stops)
{
    float4 c = read(src, p);
    return (float4)(c.xyz * gain + offset, c.w);
}
