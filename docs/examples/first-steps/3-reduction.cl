// @name A Reduction
// @help Finds the brightest pixel of a dim 12-bit image, and counts those near it.
// @reach 0

uint level_of(Image src, int2 p)
{
    float light = clamp(luma(read(src, p).xyz), 0.0f, 1.0f);
    return (uint)(65535.0f * light + 0.5f);
}

// A pass covers the whole image before the next starts.
// Outputs start at 0, and show under the controls.
// @pass
void find_peak(Image src, int2 p,
               __global uint* peak) // @output
{
    // Most pixels need no atomic, which is slow.
    if (level_of(src, p) > *peak)
        atomic_max(peak, level_of(src, p));
}

// @pass
void count(Image src, int2 p, __global const uint* peak,
           float share, // @range 0 1 @default 0.5
           __global uint* bright) // @output
{
    if (level_of(src, p) > share * *peak)
        atomic_inc(bright);
}

float4 filter(Image src, int2 p, __global const uint* peak,
              float share)
{
    float tone = level_of(src, p) / fmax((float)*peak, 1.0f);
    float3 ink = tone > share ? (float3)(1.0f, 0.8f, 0.2f)
                              : (float3)(1.0f);
    return (float4)(tone * ink, 1.0f);
}
