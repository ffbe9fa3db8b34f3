// @name Relight
// @menu Light
// @help Lights the image as a relief, with bright parts raised.
// @reach 1
// @tones all

// Quicker than normalize, which guards against overflow.
// On Intel's runtime, rsqrt would give a tile other bits.
float3 unit(float3 v)
{
    return v * (1.0f / sqrt(dot(v, v)));
}

// A hidden neighbour is level with the pixel itself.
float luma_at(Image src, int2 p, int dx, int dy)
{
    int2 q = p + (int2)(dx, dy);
    bool is_shown = depth(src) == 32 ? read(src, q).w > 0.0f
                                     : read_codes(src, q).w > 0;
    float own = luma(read(src, p).xyz);
    float near = luma(read(src, q).xyz);
    return is_shown ? near : own;
}

// Luma's rise for each pixel, by Sobel's weights.
float2 slope_at(Image src, int2 p)
{
    float falling = luma_at(src, p, 1, 1) - luma_at(src, p, -1, -1);
    float rising = luma_at(src, p, 1, -1) - luma_at(src, p, -1, 1);
    float across = luma_at(src, p, 1, 0) - luma_at(src, p, -1, 0);
    float down = luma_at(src, p, 0, 1) - luma_at(src, p, 0, -1);
    return 0.125f * (float2)(falling + rising + 2.0f * across,
                             falling - rising + 2.0f * down);
}

float4 filter(
    Image src, int2 p,
    float2 pos,      // Where the lamp is.
                     // @point @label Position
                     // @default 30% 25%
    float elevation, // The lamp's height. @length
                     // @range 1 20000 @default 40%
    float relief,    // The height of white. @length
                     // @range -100 100 @default 4
    float3 color,    // The lamp's colour. @color
                     // @default 1 0.95 0.85
    float intensity, // The lamp's strength.
                     // @range 0 4 @default 1
    float ambient,   // The light that is everywhere.
                     // @range 0 1 @default 0.25
    float specular)  // The strength of the gloss.
                     // @range 0 1 @default 0.12
{
    float2 tilt = -relief * slope_at(src, p);
    float3 normal = unit((float3)(tilt, 1.0f));
    float2 aside = pos - convert_float2(p);
    float3 lamp = unit((float3)(aside, elevation));
    float3 eye = (float3)(0.0f, 0.0f, 1.0f);

    // Lambert's matt light, and Blinn's highlight.
    float matt = fmax(dot(normal, lamp), 0.0f);
    float facing = fmax(dot(normal, unit(lamp + eye)), 0.0f);
    float gloss = specular * pown(facing, 32);

    float4 c = read(src, p);
    float3 lit = intensity * color * (c.xyz * matt + gloss);
    return (float4)(c.xyz * ambient + lit, c.w);
}
