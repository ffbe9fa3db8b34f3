// @name Chroma Key
// @menu Colour
// @help Makes a green screen, or any colour, transparent.
// @keywords green screen, remove background, cut out
// @alpha write
// @reach 0
// @tones all

// What is left of a colour without its Rec. 709 luma.
float3 tint_of(float3 c)
{
    return c - luma(c);
}

// The same as a place on the plane of Cb and Cr.
float2 chroma_of(float3 c)
{
    float2 scales = (float2)(1.0f / 1.8556f, 1.0f / 1.5748f);
    return tint_of(c).zx * scales;
}

float4 filter(
    Image src, int2 p,
    float3 color,    // The screen. @color @default 0 1 0
                     // @range 0 1
    float tolerance, // How near a colour must be to
                     // vanish. Grey is 1 away.
                     // @range 0 2 @default 0.5
    float softness,  // The width of the fade beyond.
                     // @range 0 1 @default 0.3
    float spill)     // Removes the screen's reflection.
                     // @range 0 1 @default 0.5
{
    float4 c = read(src, p);
    float2 own = chroma_of(c.xyz);
    float2 key = chroma_of(color);
    float unit = rsqrt(fmax(dot(key, key), 0.01f));

    float beyond = distance(own, key) * unit - tolerance;
    float kept = beyond / fmax(softness, 1e-4f);
    float share = fmax(dot(own, key), 0.0f) * unit * unit;
    return (float4)(c.xyz - spill * share * tint_of(color),
                    c.w * clamp(kept, 0.0f, 1.0f));
}
