// What a pixel filter is compiled with. The engine renames read, sample, size and write to the lw_
// functions here. Storages, edges and flags are constants where an Image is made, so they fold away.
// What a filter does not need is also left out by macros, since every keystroke compiles this.

#include "storage.cl"

#define LW_REPEAT 0
#define LW_MIRROR 1
#define LW_WRAP 2
#define LW_ZERO 3

int lw_within(int i, int first, int stored)
{
    return min(max(i - first, 0), stored - 1);
}

// The place in a stored stretch of the pixel that stands for `i`. A read past the stretch lands on its end.
int lw_fold(int i, int first, int stored, int length, int edge)
{
#ifndef LW_ONLY_REPEAT
    if (edge == LW_WRAP) {
        i = (i % length - first + 2 * length) % length;
        return min(i, stored - 1);
    }
    if (edge == LW_MIRROR) {
        i %= 2 * length;
        i += i < 0 ? 2 * length : 0;
        i = i < length ? i : 2 * length - 1 - i;
    }
#endif
    return lw_within(i, first, stored);
}

#ifdef LW_NOTES
#include "notes.cl"
#endif

typedef struct {
    __global const void* pixels;
    int2 extent;
    // The part that is stored: left, top, width and height. It may wrap around the image's edge.
    int4 window;
    int storage;
    int edge;
    int decodes;
    // A pixel that is loaded already, so that a point filter can fetch four in one access.
    int holds;
    int2 heldAt;
    uint held;
    // The result of the filter before, in the same launch. Without this member the struct would end in
    // padding, and Mesa keeps such a one in memory, where nothing folds away.
    int isPassed;
#ifdef LW_PASSED
    float4 passed;
#endif
#ifdef LW_NEAR
    // A part that is known to be stored: left, top, width and height.
    int4 near;
#endif
#ifdef LW_NOTES
    // The columns and rows at the window's left, top, right and bottom that are not right.
    int4 wrong;
    lw_Notes* notes;
#endif
} Image;

#ifdef LW_FUSED
struct lw_Later;
float4 lw_follow(const struct lw_Later* lw_later, int2 lw_p, float4 lw_c);
#endif

typedef struct {
    __global void* pixels;
    int2 extent;
    int4 window;
    int storage;
    int edge;
    int encodes;
    int opaque;
#ifdef LW_FUSED
    // The filters that each of its pixels still goes through, if any.
    const struct lw_Later* later;
#endif
#ifdef LW_NOTES
    lw_Notes* notes;
    // Its filter's, among those that are fused.
    int bit;
#endif
} Output;

#ifdef LW_TRANSFER_CURVE
// pow takes ten times as long on a GPU, for digits that 16 bits cannot hold.
float lw_power(float base, float exponent)
{
    return native_exp2(exponent * native_log2(base));
}

#if defined(LW_CURVE_GAMMA)
// Mesa 25.0 miscompiles copysign here.
float lw_signed_power(float v, float exponent)
{
    return (v < 0.0f ? -1.0f : 1.0f) * lw_power(fabs(v), exponent);
}

float lw_decode(float v)
{
    return lw_signed_power(v, LW_CURVE_GAMMA);
}

float lw_encode(float v)
{
    return lw_signed_power(v, 1.0f / LW_CURVE_GAMMA);
}
#elif defined(LW_CURVE_TABLE)
// The light at evenly spaced values. It rises strictly, and goes straight on beyond its ends.
__constant float lw_curve[LW_CURVE_STEPS + 1] = {LW_CURVE_TABLE};

float lw_decode(float v)
{
    float place = v * LW_CURVE_STEPS;
    int step = (int)fmin(fmax(place, 0.0f), LW_CURVE_STEPS - 1.0f);
    return mad(lw_curve[step + 1] - lw_curve[step], place - step, lw_curve[step]);
}

float lw_encode(float v)
{
    int step = 0;
    for (int stride = LW_CURVE_STEPS / 2; stride > 0; stride /= 2)
        step += lw_curve[step + stride] <= v ? stride : 0;
    return (step + (v - lw_curve[step]) / (lw_curve[step + 1] - lw_curve[step])) * (1.0f / LW_CURVE_STEPS);
}
#else
float lw_decode(float v)
{
    return v <= 0.04045f ? v * (1.0f / 12.92f) : lw_power((v + 0.055f) * (1.0f / 1.055f), 2.4f);
}

float lw_encode(float v)
{
    return v <= 0.0031308f ? v * 12.92f : mad(1.055f, lw_power(v, 1.0f / 2.4f), -0.055f);
}
#endif
#define LW_CURVE(apply, curve, c) if (apply) c = (float4)(curve(c.x), curve(c.y), curve(c.z), c.w)
#else
#define LW_CURVE(apply, curve, c)
#endif

Image lw_image(__global const void* pixels, int2 extent, int4 window, int storage, int edge, int decodes)
{
#ifdef LW_PASSED
    Image image = {pixels, extent, window, storage, edge, decodes, 0, extent, 0u, 0, (float4)(0.0f)};
#else
    Image image = {pixels, extent, window, storage, edge, decodes, 0, extent, 0u, 0};
#endif
    return image;
}

#ifdef LW_PASSED
enum { lw_result_has_bytes = LW_RESULT_HAS_BYTES };

// It can be read only at the pixel that it is given.
Image lw_image_of(float4 c, int2 extent)
{
    Image image = lw_image((__global const void*)0, extent, (int4)(0, 0, extent), LW_FLOAT32, LW_REPEAT, 0);
    image.isPassed = 1;
    image.passed = c;
    return image;
}
#endif

Output lw_output(__global void* pixels, int2 extent, int4 window, int storage, int edge, int encodes, int opaque)
{
    Output output = {pixels, extent, window, storage, edge, encodes, opaque};
    return output;
}

int2 lw_size(Image image)
{
    return image.extent;
}

int lw_depth(Image image)
{
    return 8 << min(image.storage & 7, LW_FLOAT32);
}

int lw_inside(int2 p, int2 extent)
{
    return (uint)p.x < (uint)extent.x && (uint)p.y < (uint)extent.y;
}

#ifdef LW_PASSED
// A block may overhang the image, and an author's code is called only for pixels that exist.
int2 lw_nearest_inside(int2 p, int2 extent)
{
    return (int2)(lw_within(p.x, 0, extent.x), lw_within(p.y, 0, extent.y));
}
#endif

#ifdef LW_NEAR
int lw_holds_all_near(Image image, int2 p, int2 run, int reach)
{
    int2 end = min(image.window.xy + image.window.zw, image.extent);
    return p.x - reach >= image.window.x && p.x + run.x + reach <= end.x && p.y - reach >= image.window.y &&
           p.y + run.y + reach <= end.y;
}

Image lw_with_near(Image image, int2 p, int2 run, int reach)
{
    image.near = (int4)(p - reach, run + 2 * reach);
    return image;
}

// With unrolled loops this is a constant. Any other read takes the long way, so a wrong reach does no harm.
int lw_is_near(Image image, int2 p)
{
    return lw_inside(p - image.near.xy, image.near.zw);
}
#endif

int lw_index(Image image, int2 p)
{
#ifdef LW_NEAR
    if (lw_is_near(image, p))
        return (image.near.y - image.window.y) * image.window.z + (image.near.x - image.window.x) +
               (p.y - image.near.y) * image.window.z + (p.x - image.near.x);
#endif
#ifdef LW_GUARDS_REACH
    int2 across = lw_missed_along(p.x, image.window.x, image.window.z, image.extent.x, image.edge, image.wrong.xz);
    int2 down = lw_missed_along(p.y, image.window.y, image.window.w, image.extent.y, image.edge, image.wrong.yw);
    image.notes->missed = max(image.notes->missed, (int4)(across.x, down.x, across.y, down.y));
#endif
    return lw_fold(p.y, image.window.y, image.window.w, image.extent.y, image.edge) * image.window.z +
           lw_fold(p.x, image.window.x, image.window.z, image.extent.x, image.edge);
}

#ifdef LW_ONLY_REPEAT
#define LW_IS_BLANK(image, p) 0
#elif defined(LW_NEAR)
#define LW_IS_BLANK(image, p) (image.edge == LW_ZERO && !lw_is_near(image, p) && !lw_inside(p, image.extent))
#else
#define LW_IS_BLANK(image, p) (image.edge == LW_ZERO && !lw_inside(p, image.extent))
#endif

float4 lw_read(Image image, int2 p)
{
#ifndef LW_ONLY_REPEAT
    if (LW_IS_BLANK(image, p))
        return (float4)(0.0f, 0.0f, 0.0f, 0.0f);
#endif
    float4 c;
#ifdef LW_PASSED
    if (image.isPassed)
        c = image.passed;
    else
#endif
    if (image.holds && p.x == image.heldAt.x && p.y == image.heldAt.y)
#if LW_MEETS_GREY
        c = image.storage == LW_UINT8 ? lw_from_bytes(image.held) : lw_from_grey(lw_from_byte(image.held, 0u));
#else
        c = lw_from_bytes(image.held);
#endif
#ifdef LW_EXACT_TYPE
    else if ((image.storage & 7) == LW_EXACT_TYPE) {
        image.notes->counts = lw_load_counts(image.pixels, image.storage, lw_index(image, p));
        c = image.notes->floats = lw_from_counts(image.notes->counts, image.storage);
    }
#endif
    else
        c = lw_load(image.pixels, image.storage, lw_index(image, p));
    LW_CURVE(image.decodes, lw_decode, c);
    return c;
}

#ifdef LW_DIFFERENCE
float4 read_difference(Image a, Image b, int2 p)
{
    float4 apart = lw_read(a, p) - lw_read(b, p);
#if LW_MEETS_COUNTS
    if ((a.storage & 7) >= LW_INT32 && (b.storage & 7) >= LW_INT32 && !LW_IS_BLANK(a, p) && !LW_IS_BLANK(b, p)) {
        long3 m = convert_long3(lw_load_counts(a.pixels, a.storage, lw_index(a, p)).xyz);
        long3 n = convert_long3(lw_load_counts(b.pixels, b.storage, lw_index(b, p)).xyz);
        m &= (a.storage & 7) == LW_UINT32 ? 0xFFFFFFFFl : -1l;
        n &= (b.storage & 7) == LW_UINT32 ? 0xFFFFFFFFl : -1l;
        apart.xyz = convert_float3(m - n);
    }
#endif
    return apart;
}
#endif

#ifdef LW_CODES
// Floats are clamped and given 16 bits.
uint4 lw_read_codes(Image image, int2 p)
{
    if (LW_IS_BLANK(image, p))
        return (uint4)(0u);
    if (image.storage == LW_UINT8) {
        uint bytes = ((__global const uint*)image.pixels)[lw_index(image, p)];
        return (uint4)(bytes & 255u, (bytes >> 8) & 255u, (bytes >> 16) & 255u, bytes >> 24);
    }
    if (image.storage == LW_UINT16) {
        uint2 words = ((__global const uint2*)image.pixels)[lw_index(image, p)];
        return (uint4)(words.x & 65535u, words.x >> 16, words.y & 65535u, words.y >> 16);
    }
#if LW_MEETS_GREY
    if (image.storage == LW_GREY + LW_UINT8)
        return (uint4)((uint3)(((__global const uchar*)image.pixels)[lw_index(image, p)]), 255u);
#endif
    float4 c = lw_load(image.pixels, image.storage, lw_index(image, p));
    return (uint4)(lw_to_code(c.x, 65535.0f), lw_to_code(c.y, 65535.0f), lw_to_code(c.z, 65535.0f),
                   lw_to_code(c.w, 65535.0f)) & 65535u;
}
#endif

#ifdef LW_VISIBLE
float4 lw_read_visible(Image image, int2 p)
{
#ifndef LW_TRANSFER_CURVE
    // One choice of a word, in place of one for each channel.
    if (image.storage == LW_UINT8 && !image.holds) {
        uint bytes = LW_IS_BLANK(image, p) ? 0u : ((__global const uint*)image.pixels)[lw_index(image, p)];
        return lw_from_bytes(bytes < 0x01000000u ? 0u : bytes);
    }
#endif
    float4 c = lw_read(image, p);
    return c.w <= 0.0f ? (float4)(0.0f) : c;
}

// Only a float can hide a NaN or an infinity, which a factor of 0 would not remove.
float4 lw_read_weighed(Image image, int2 p)
{
    float4 c = lw_depth(image) == 32 ? lw_read_visible(image, p) : lw_read(image, p);
    return (float4)(c.xyz * c.w, c.w);
}
#endif

#ifdef LW_UNWEIGHED
float4 lw_unweighed(float4 c)
{
    return (float4)(c.xyz * (c.w > 1e-30f ? native_recip(c.w) : 0.0f), c.w);
}
#endif

#ifdef LW_SAMPLE
float4 lw_between(float4 a, float4 b, float t)
{
    return t == 0.0f ? a : mad(b - a, (float4)(t), a);
}

float4 lw_sample(Image image, float2 p)
{
    float x = fmin(fmax(p.x, -1e9f), 1e9f);
    float y = fmin(fmax(p.y, -1e9f), 1e9f);
    int left = (int)floor(x);
    int top = (int)floor(y);
#ifdef LW_NOTES
    // A neighbour without a share is not read, since a tile need not have it.
    int right = left + (x > left);
    int bottom = top + (y > top);
#else
    int right = left + 1;
    int bottom = top + 1;
#endif
    return lw_between(
        lw_between(lw_read(image, (int2)(left, top)), lw_read(image, (int2)(right, top)), x - left),
        lw_between(lw_read(image, (int2)(left, bottom)), lw_read(image, (int2)(right, bottom)), x - left),
        y - top);
}
#endif

float4 lw_finish(Output output, float4 c)
{
    LW_CURVE(output.encodes, lw_encode, c);
    c.w = output.opaque ? 1.0f : c.w;
    return c;
}

// Whether the pixel is stored, and where.
int lw_locate(Output output, int2 p, int* index)
{
    int x = p.x - output.window.x;
    int y = p.y - output.window.y;
#ifndef LW_ONLY_REPEAT
    if (output.edge == LW_WRAP) {
        if (!lw_inside(p, output.extent))
            return 0;
        x += x < 0 ? output.extent.x : 0;
        y += y < 0 ? output.extent.y : 0;
    }
#endif
    *index = (int)((uint)y * output.window.z + x);
    return (uint)x < (uint)output.window.z && (uint)y < (uint)output.window.w;
}

void lw_put(Output output, int index, float4 c)
{
#ifdef LW_NOTES
    lw_store_noting(output.notes, output.pixels, output.storage, index, c, output.bit);
#else
    lw_store(output.pixels, output.storage, index, c);
#endif
}

#if defined(LW_NOTES) && LW_MEETS_GREY
// For a pixel that is handed on or packed, in place of being put.
float4 lw_as_grey(Output output, float4 c)
{
    output.notes->lostColour |= lw_has_colour(c, output.storage) ? output.bit : 0;
    return lw_from_grey(c.x);
}

uint lw_to_grey_byte(Output output, float4 c)
{
    return lw_to_code(lw_as_grey(output, lw_finish(output, c)).x, 255.0f) & 255u;
}
#endif

#ifdef LW_FUSED
#define LW_FOLLOWED(output, p, c) (output.later ? lw_follow(output.later, lw_nearest_inside(p, output.extent), c) : c)
#else
#define LW_FOLLOWED(output, p, c) c
#endif

void lw_write(Output output, int2 p, float4 c)
{
    int index;
    if (lw_locate(output, p, &index))
        lw_put(output, index, lw_finish(output, LW_FOLLOWED(output, p, c)));
}

#ifdef LW_FOUR
#include "four.cl"
#endif

#ifdef LW_RAW
#include "raw.cl"
#endif

#if defined(LW_PAIRED) || defined(LW_PLANES)
#include "planes.cl"
#endif

#ifdef LW_SAD
#include "sad.cl"
#endif

#ifdef LW_CODES_FOUR
#include "codes_four.cl"
#endif

#ifdef LW_CUBIC
#include "cubic.cl"
#endif

#ifdef LW_LUMA_OF
#include "luma.cl"
#endif

#if defined(LW_HISTOGRAM) || defined(LW_PREFIX_SUM)
#include "group.cl"
#endif
