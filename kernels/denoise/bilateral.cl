// @name Bilateral
// @menu Denoise
// @help Smooths among similar colours, and keeps edges.
// @keywords surface blur, skin
// @reach radius
// @tones all

// A work-item makes a run of pixels down a column, so
// that each neighbour that it loads serves several.
// @tune RUN 2 4 6 8
enum { RUN = 6 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// Adds c with a weight of 2 to the `power` less c . by.
float4 with_weighed(float4 sum, float3 c, float3 by, float power)
{
    power = mad(-c.x, by.x, power);
    power = mad(-c.y, by.y, power);
    float weight = native_exp2(mad(-c.z, by.z, power));
    return (float4)(mad(c, (float3)(weight), sum.xyz),
                    sum.w + weight);
}

// Both Gaussians in one exponential. The colours were
// scaled so that their distance needs no factor.
float4 with_tap(float4 sum, float3 step, float power)
{
    return with_weighed(sum, step, step, power);
}

// A hidden pixel is moved so far from every colour that
// it weighs nothing. Only a float can hide a NaN.
float3 colour_at(Image src, int2 p, bool is_opaque)
{
    float4 c = read(src, p);
    // A code is tested in one instruction, a float in three.
    if (is_opaque || (depth(src) == 32 ? c.w > 0.0f
                                       : read_codes(src, p).w > 0))
        return c.xyz;
    return depth(src) == 32 ? (float3)(1e15f) : (float3)(1e15f, c.yz);
}

float4 moved(Image src, int2 p, float4 sum, float gain, bool is_opaque)
{
    float4 c = read(src, p);
    if (is_opaque || c.w > 0.0f)
        c.xyz += sum.xyz * native_recip(sum.w * gain);
    return c;
}

// On a GPU, the colours around a group's block are scaled
// just once, into local memory, if they fit there.
//
// |c - own|^2 is |c|^2 - 2 c . own + |own|^2. The first
// part is staged too, and the last scales all weights alike,
// which saves two instructions of eleven. Only small colours
// leave enough range and digits for that.
enum { SIDE = 32, TALL = 8, DOWN = SIDE / TALL, NEAR = 6 };

// @pass @when gpu && radius <= NEAR
// @group SIDE DOWN @pixels 1 TALL
void staged(
    Image src, Output out, int2 p,
    int radius,        // The window's side is 2 * radius + 1.
                       // @length @range 0 30 @default 5
    float sigma_space, // How far neighbours count. @length
                       // @label Spatial sigma
                       // @range 0.1 100 @default 3
    float sigma_range, // How much colours may differ.
                       // @label Colour sigma
                       // @range 0.001 2 @default 0.1
    // @value sqrt(0.5 / log(2)) / sigma_range
    float gain,
    // @count 2 * radius + 1
    // @value -pow((i - radius) / sigma_space, 2) * 0.5 / log(2)
    __constant float* powers,
    int is_opaque, // @value opaque @specialize
    int window,    // @value 2 * radius + 1 @specialize
    int is_small,  // @value depth <= 16 && gain <= 12 @specialize
    __local float4* tile) // @count pow(SIDE + 2 * radius, 2)
{
    int2 item = (int2)((int)get_local_id(0), TALL * (int)get_local_id(1));
    int wide = SIDE + window - 1;
#pragma unroll 4
    for (int i = item.y / TALL * SIDE + item.x; i < wide * wide; i += DOWN * SIDE) {
        int2 q = p - item - radius + (int2)(i % wide, i / wide);
        float3 c = (colour_at(src, q, is_opaque) - 0.5f * is_small) * gain;
        tile[i] = (float4)(c, is_small ? -dot(c, c) : 0.0f);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    tile += item.y * wide + item.x;
    float3 own[TALL];
    float4 sums[TALL];
    EACH(j, TALL) {
        own[j] = tile[(j + radius) * wide + radius].xyz;
        sums[j] = 0.0f;
    }
#pragma unroll 1
    for (int x = 0; x < window; ++x) {
        EACH(y, 2 * NEAR + 1) EACH(j, TALL) {
            if (y >= window)
                continue;
            float4 c = tile[(y + j) * wide + x];
            float power = powers[x] + powers[y];
            sums[j] = is_small
                ? with_weighed(sums[j], c.xyz, -2.0f * own[j], c.w + power)
                : with_tap(sums[j], c.xyz - own[j], power);
        }
    }
    EACH(j, TALL) {
        int2 q = p + (int2)(0, j);
        if (is_small)
            sums[j].xyz -= own[j] * sums[j].w;
        write(out, q, moved(src, q, sums[j], gain, is_opaque));
    }
}

// Adds the next n rows of one column of the window.
#define TAPS(n)                                           \
    {                                                     \
        EACH(t, n) near[RUN - 1 + t] = colour_at(src,     \
            top + (int2)(0, k + RUN - 1 + t), is_opaque); \
        EACH(t, n) EACH(j, RUN)                           \
            sums[j] = with_tap(sums[j],                   \
                mad(near[t + j], (float3)(gain), -own[j]), \
                powers[x] + powers[k + t]);               \
        EACH(j, RUN - 1) near[j] = near[j + n];           \
        k += n;                                           \
    }

// @when !gpu || radius > NEAR @pixels 1 RUN
void filter(Image src, Output out, int2 p, int radius, float gain,
            __constant float* powers, int is_opaque)
{
    float3 own[RUN];
    float4 sums[RUN];
    EACH(j, RUN) {
        own[j] = read(src, p + (int2)(0, j)).xyz * gain;
        sums[j] = 0.0f;
    }
    for (int x = 0; x <= 2 * radius; ++x) {
        int2 top = p + (int2)(x - radius, -radius);
        float3 near[RUN + 3];
        EACH(j, RUN - 1)
            near[j] = colour_at(src, top + (int2)(0, j), is_opaque);
        int k = 0;
        TAPS(1)
        if (radius & 1) TAPS(2)
        while (k < 2 * radius) TAPS(4)
    }
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        write(out, q, moved(src, q, sums[j], gain, is_opaque));
    }
}
