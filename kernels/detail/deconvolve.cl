// @name Deconvolve
// @menu Detail
// @help Undoes a blur of a known shape and size.
// @keywords deblur, deconvolution, wiener, refocus
// @edge mirror

typedef enum { Gaussian, Disc } Shape;

// One NaN would reach every pixel, so it counts as hidden.
bool is_usable(float4 c)
{
    return all(fabs(c) < 1e20f);
}

// Colours weighed by alpha, and how much is hidden.
float4 term_at(Image src, int2 p)
{
    float4 c = read_weighed(src, p);
    return is_usable(c) ? (float4)(c.xyz, 1.0f - c.w)
                        : (float4)(0.0f, 0.0f, 0.0f, 1.0f);
}

// What is hidden shares its rounding errors with green, so it
// is scaled to the size of the picture's numbers.
// @pass @items 1
void survey(Image src, int2 p,
            __global float* unit) // @buffer unset
{
    float sum = 0.0f;
    for (int i = 0; i < 64; ++i) {
        int2 at = (int2)(i % 8, i / 8) * size(src) / 8;
        sum += fabs(term_at(src, at + size(src) / 16).y);
    }
    *unit = fmax(sum / 64, 1.0f);
}

// A transform joins the opposite edges. So the picture goes
// on mirrored, and fades into the mirror of its other side.
// @pass @fourier @makes padded.x, padded.y
float4 waves(
    Image src, int2 p,
    Shape shape,  // Disc is for a picture out of focus.
    float radius, // The Gaussian's sigma, or the disc's radius.
                  // @length @range 0 200 @slider 0 10 @default 1.5
    float noise,  // Less brings back finer detail, and more
                  // grain and ringing.
                  // @range 0.00001 1 @slider 0.0001 0.1 @default 0.01
    // Each size has kernels of its own, so small pictures share one.
    // @value fast_size(max(width + 32 + 16 * radius, 128)), fast_size(max(height + 32 + 16 * radius, 128))
    int2 padded,
    __global const float* unit)
{
    float2 fade = smoothstep(0.0f, 1.0f,
                             (convert_float2(p - size(src)) + 0.5f) /
                                 convert_float2(padded - size(src)));
    float4 c = term_at(src, p);
    if (fade.x > 0.0f)
        c = mix(c, term_at(src, p - (int2)(padded.x, 0)), fade.x);
    if (fade.y > 0.0f)
        c = mix(c, mix(term_at(src, p - (int2)(0, padded.y)),
                       term_at(src, p - padded), fade.x), fade.y);
    return paired((float4)(c.xyz, c.w * *unit));
}

// 2 J1(x) / x: the mean of a wave over a disc. Below 8 that is
// summed over strips, and beyond by Hankel's series.
float disc_response(float x)
{
    if (x < 8.0f) {
        float sum = 0.0f;
#pragma unroll
        for (int i = 1; i <= 6; ++i) {
            float along = cospi(i / 13.0f);
            sum += (1.0f - along * along) * cos(x * along);
        }
        return sum * (4.0f / 13.0f);
    }
    float t = 1.0f / (x * x), phase = x - 0.75f * M_PI_F;
    float even = 1.0f + t * (0.1171875f - 0.1441956f * t);
    float odd = (0.375f - t * (0.1025391f - 0.2775764f * t)) / x;
    return sqrt(8.0f / M_PI_F * t / x) *
           (even * cos(phase) - odd * sin(phase));
}

// Wiener's filter, scaled to keep the mean.
// @pass @fourier inverse
float4 sharp(Image waves, int2 p, Shape shape, float radius,
             float noise)
{
    float2 cycles = convert_float2(p - size(waves) / 2) /
                    convert_float2(size(waves));
    float x = 2.0f * M_PI_F * radius * length(cycles);
    float kept = shape == Disc ? disc_response(x) : exp(-0.5f * x * x);
    return read(waves, p) *
           (kept * (1.0f + noise) / (kept * kept + noise));
}

// The pixel itself stands in for hidden neighbours.
float4 filter(Image src, Image sharp, int2 p,
              __global const float* unit)
{
    float4 own = read_visible(src, p), sum = unpaired(read(sharp, p));
    if (own.w <= 0.0f || !is_usable(own))
        return own;
    return (float4)(sum.xyz + sum.w / *unit * own.xyz, own.w);
}
