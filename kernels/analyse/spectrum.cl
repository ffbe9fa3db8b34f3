// @name Spectrum
// @menu Analyse
// @help Shows how strong each frequency is, with the lowest in the centre.
// @keywords fft, fourier transform, frequencies, power spectrum
// @tones result
// @distorts yes

// @pass @fourier
float4 waves(Image src, int2 p,
             bool taper) // Fades the picture out towards its
                         // edges, so that they make no cross.
                         // @default false
{
    float tone = luma(read_weighed(src, p).xyz);
    if (taper) {
        float2 fade = sinpi((convert_float2(p) + 0.5f) /
                            convert_float2(size(src)));
        tone *= fade.x * fade.x * fade.y * fade.y;
    }
    // One NaN would reach every frequency.
    return (float4)(fabs(tone) < 1e20f ? tone : 0.0f, 0.0f, 0.0f, 0.0f);
}

float strength(Image waves, int2 p)
{
    float2 wave = read(waves, p).xy;
    return hypot(wave.x, wave.y) * size(waves).x * size(waves).y;
}

enum { RUN = 32 };

// Floats that are not negative sort as their bits do.
// @pass @group 64 1 @block 64, RUN
void survey(Image waves, int2 p, __local uint found[1],
            __global uint* strongest) // @buffer
{
    int item = get_local_id(0);
    if (item == 0)
        found[0] = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    float most = 0.0f;
    for (int y = 0; y < RUN; ++y)
        most = fmax(most, strength(waves, p + (int2)(item, y)));
    atomic_max(found, as_uint(most));
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item == 0)
        atomic_max(strongest, found[0]);
}

float4 filter(Image waves, int2 p, __global const uint* strongest)
{
    float white = log1p(as_float(*strongest));
    float tone = white > 0.0f ? log1p(strength(waves, p)) / white : 0.0f;
    return (float4)(tone, tone, tone, 1.0f);
}
