// @name Vibrance
// @menu Colour
// @help Strengthens pale colours, and spares strong ones.
// @keywords vivid, saturate
// @reach 0
// @tones all

float4 filter(
    Image src, int2 p,
    float amount) // Below 0, pale colours fade first.
                  // @range -1 2 @default 0.6
{
    float4 c = read(src, p);
    float chroma = fmax(c.x, fmax(c.y, c.z)) -
                   fmin(c.x, fmin(c.y, c.z));
    float room = fmax(1.0f - chroma, 0.0f);
    float3 tint = c.xyz - luma(c.xyz);
    return (float4)(c.xyz + amount * room * room * tint, c.w);
}
