// @name Wavelet Denoise
// @menu Detail
// @help Removes faint detail at four scales, and keeps edges.
// @keywords colour noise, high ISO
// @reach 15

// Blurs by 1 2 1 each way, with gaps between the taps. Each
// pass doubles the gap. Colours are weighed by alpha.
float4 coarser(Image finer, int2 p, int gap, bool is_input)
{
    float4 sum = 0.0f;
    for (int v = -1; v <= 1; ++v) {
        for (int u = -1; u <= 1; ++u) {
            int2 q = p + gap * (int2)(u, v);
            float4 c = is_input ? read_weighed(finer, q) : read(finer, q);
            sum += (u ? 0.25f : 0.5f) * (v ? 0.25f : 0.5f) * c;
        }
    }
    return sum;
}

// @pass
float4 first(Image src, int2 p) { return coarser(src, p, 1, true); }

// @pass
float4 second(Image first, int2 p) { return coarser(first, p, 2, false); }

// @pass
float4 third(Image second, int2 p) { return coarser(second, p, 4, false); }

// What of one scale's detail is too faint to be real.
float3 noise_in(float3 detail, float2 limit)
{
    float grey = luma(detail);
    return clamp(grey, -limit.x, limit.x) +
           clamp(detail - grey, -limit.y, limit.y);
}

float4 filter(
    Image src, Image first, Image second, Image third, int2 p,
    float brightness_noise, // Fainter detail is removed.
                            // @range 0 1e9 @slider 0 0.3
                            // @default 0.03
    float color_noise)      // The same for specks of colour.
                            // @range 0 1e9 @slider 0 0.3
                            // @default 0.08
{
    float4 c = read(src, p);
    if (c.w <= 0.0f)
        return c;
    float3 a = unweighed(read(first, p)).xyz;
    float3 b = unweighed(read(second, p)).xyz;
    float3 d = unweighed(read(third, p)).xyz;
    float3 e = unweighed(coarser(third, p, 8, false)).xyz;

    // The factors are each scale's share of white noise.
    float2 limit = (float2)(brightness_noise, color_noise);
    float3 noise = noise_in(c.xyz - a, 0.8f * limit) +
                   noise_in(a - b, 0.273f * limit) +
                   noise_in(b - d, 0.12f * limit) +
                   noise_in(d - e, 0.058f * limit);
    return (float4)(c.xyz - noise, c.w);
}
