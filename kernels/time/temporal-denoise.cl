// @name Temporal Denoise
// @menu Time
// @help Averages each pixel with nearby frames, where nothing has moved.
// @keywords video noise, grain, flicker
// @reach 1
// @tones all

// Noise averages out over 3 by 3 pixels, and movement does not.
float4 vote(Image src, Image other, int2 p, float strength)
{
    float apart = 0.0f;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            int2 q = p + (int2)(x, y);
            float3 step = read_weighed(src, q).xyz - read_weighed(other, q).xyz;
            apart += dot(step, step);
        }
    }
    // The noise of two frames alone puts them this far apart.
    float excess = apart / (27.0f * 2.0f * strength * strength) - 1.0f;
    return isfinite(apart) ? exp(-fmax(excess, 0.0f)) * read_weighed(other, p)
                           : (float4)(0.0f);
}

float4 filter(
    Image src, int2 p,
    float strength, // The noise's standard deviation.
                    // @range 0.001 0.5 @default 0.03
    Image earlier,  // Two frames before. @frame -2
    Image before,   // The frame before. @frame -1
    Image after,    // The frame after. @frame 1
    Image later)    // Two frames after. @frame 2
{
    float4 own = read_weighed(src, p);
    float4 sum = own + vote(src, earlier, p, strength) +
                 vote(src, before, p, strength) +
                 vote(src, after, p, strength) +
                 vote(src, later, p, strength);
    return (float4)(own.w > 0.0f ? unweighed(sum).xyz : (float3)(0.0f), own.w);
}
