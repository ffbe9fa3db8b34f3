// @name Mask
// @reach 0
// @tones result

// Shows in red where a mask lets its step through.
float4 filter(Image src, int2 p,
              Image mask,    // @data
              float2 levels) // The values that the view shows as black and as white. @default 0 1
{
    float4 c = read(src, p), m = read(mask, p);
    float share = 0.6f * clamp(luma(m.xyz) * m.w, 0.0f, 1.0f);
    float3 shown = clamp((c.xyz - levels.x) / (levels.y - levels.x), 0.0f, 1.0f);
    return mix((float4)(shown, c.w), (float4)(1.0f, 0.0f, 0.1f, 1.0f), share);
}
