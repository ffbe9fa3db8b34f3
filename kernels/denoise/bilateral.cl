// @name Bilateral
// @menu Denoise
// @help Smooths among similar colours, and keeps edges.
// @reach radius

// A work-item makes a run of pixels down a column, so
// that each neighbour that it loads serves several.
// @tune RUN 2 4 6
enum { RUN = 4 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// Both Gaussians in one exponential. The colours were
// scaled so that their distance needs no factor.
float4 with_tap(float4 sum, float3 step, float power)
{
    power = fma(-step.x, step.x, power);
    power = fma(-step.y, step.y, power);
    float weight = native_exp2(fma(-step.z, step.z, power));
    return (float4)(fma(step, (float3)(weight), sum.xyz),
                    sum.w + weight);
}

// Adds the neighbour k rows down its column's window to
// those of the run's pixels j for which `holds`.
#define TAPS(k, holds)                                      \
    {                                                       \
        float3 near = read(src, top + (int2)(0, k)).xyz;    \
        EACH(j, RUN) if (holds)                             \
            part[j] = with_tap(part[j],                     \
                fma(near, (float3)(gain), -own[j]),         \
                powers[k - j]);                             \
    }

// @pixels 1 RUN
void filter(
    Image src, Output out, int2 p,
    int radius,        // The window's side is 2 * radius + 1.
                       // @length @range 0 30 @default 5
    float sigma_space, // How far neighbours count. @length
                       // @range 0.1 100 @default 3
    float sigma_range, // How much colours may differ.
                       // @range 0.001 2 @default 0.1
    // @value sqrt(0.5 / log(2)) / sigma_range
    float gain,
    // @count 2 * radius + 1
    // @value -pow((i - radius) / sigma_space, 2) * 0.5 / log(2)
    __constant float* powers)
{
    float3 own[RUN];
    float4 sums[RUN], part[RUN];
    EACH(j, RUN) {
        own[j] = read(src, p + (int2)(0, j)).xyz * gain;
        sums[j] = 0.0f;
    }
    int last = 2 * radius;
    for (int x = 0; x <= last; ++x) {
        int2 top = p + (int2)(x - radius, -radius);
        EACH(j, RUN) part[j] = 0.0f;
        EACH(k, RUN - 1) TAPS(k, j <= k && k - j <= last)
        for (int k = RUN - 1; k <= last; ++k)
            TAPS(k, true)
        EACH(i, RUN - 1) {
            int k = last + 1 + i;
            if (k >= RUN - 1)
                TAPS(k, j > i)
        }
        float weight = native_exp2(powers[x]);
        EACH(j, RUN) sums[j] += weight * part[j];
    }
    EACH(j, RUN) {
        float4 c = read(src, p + (int2)(0, j));
        float3 shift = sums[j].xyz / (sums[j].w * gain);
        write(out, p + (int2)(0, j), (float4)(c.xyz + shift, c.w));
    }
}
