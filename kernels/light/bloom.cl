// @name Bloom
// @menu Light
// @help Spreads a glow around the brightest parts.
// @reach taps / 2 + 3
// @tones all

// Both passes make four pixels at once, so that each
// value they load is used four times. Every pixel meets
// a weight one step after its neighbour did.
void add(float3* sums, float4* shares, float next, float3 c)
{
    *shares = (float4)(next, (*shares).xyz);
    sums[0] += (*shares).x * c;
    sums[1] += (*shares).y * c;
    sums[2] += (*shares).z * c;
    sums[3] += (*shares).w * c;
}

// The part of a colour whose luma is over the threshold.
float3 excess(float4 c, float threshold)
{
    float luma = dot(c.xyz, (float3)(0.2126f, 0.7152f, 0.0722f));
    if (!(luma > threshold))
        return (float3)(0.0f);
    float3 over = c.xyz * c.w * (1.0f - threshold / luma);
    // These keep NaN and infinity from spreading.
    return fmin(fmax(over, 0.0f), 65504.0f);
}

// @pass @pixels 1 4
void columns(
    Image src, Output out, int2 p,
    float threshold, // Only what is brighter glows.
                     // @range 0 4 @default 0.6
    float sigma,     // The width of the glow. @length
                     // @range 0.5 200 @default 2.5%
    int taps,        // @value 2 * round(3 * sigma) + 1
    // @count taps + 3 @normalize
    // @value (i < taps) * exp(-pow((i - (taps - 1) / 2) / sigma, 2) / 2)
    __constant float* weights)
{
    float3 sums[4];
    for (int j = 0; j < 4; ++j)
        sums[j] = 0.0f;
    float4 shares = 0.0f;
    for (int k = 0; k < taps + 3; ++k) {
        float4 c = read(src, p + (int2)(0, k - taps / 2));
        add(sums, &shares, weights[k], excess(c, threshold));
    }
    for (int j = 0; j < 4; ++j)
        write(out, p + (int2)(0, j), (float4)(sums[j], 1.0f));
}

// @pixels 4 1
void filter(
    Image src, Image columns, Output out, int2 p,
    int taps, __constant float* weights,
    float intensity) // The strength of the glow.
                     // @range 0 10 @default 1.5
{
    float3 sums[4];
    for (int j = 0; j < 4; ++j)
        sums[j] = 0.0f;
    float4 shares = 0.0f;
    for (int k = 0; k < taps + 3; ++k) {
        float4 c = read(columns, p + (int2)(k - taps / 2, 0));
        add(sums, &shares, weights[k], c.xyz);
    }
    for (int j = 0; j < 4; ++j) {
        float4 c = read(src, p + (int2)(j, 0));
        c.xyz += intensity * sums[j];
        write(out, p + (int2)(j, 0), c);
    }
}
