// @name Colour Balance
// @menu Colour
// @help Tints shadows, midtones and highlights apart.
// @keywords grading, split toning, cast
// @reach 0
// @tones all

float4 filter(
    Image src, int2 p,
    float3 shadows,    // Their tint. Any grey is neutral.
                       // @color @default 0.35 0.5 0.6
    float3 midtones,   // Their tint. Any grey is neutral.
                       // @color @default 0.5 0.5 0.5
    float3 highlights, // Their tint. Any grey is neutral.
                       // @color @default 0.65 0.5 0.35
    float strength)    // How much of the tints is added.
                       // @range 0 2 @default 0.6
{
    float4 c = read(src, p);
    float light = clamp(luma(c.xyz), 0.0f, 1.0f);
    float dark = 1.0f - light;
    float3 tint = dark * dark * shadows +
                  2.0f * dark * light * midtones +
                  light * light * highlights;
    // Without its own luma, a tint changes only the colour.
    return (float4)(c.xyz + strength * (tint - luma(tint)), c.w);
}
