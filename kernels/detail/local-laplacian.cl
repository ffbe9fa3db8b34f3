// @name Local Laplacian
// @menu Detail
// @help Strengthens or softens detail, without halos.
// @keywords clarity, texture, local contrast, structure
// @tones all

// After Paris, Hasinoff and Kautz, in Aubry's fast form: the
// picture is bent around each of eight tones, and each level
// takes its detail from the two that are nearest there.
#include "pyramid.h"

float tone_at(Image src, int2 p)
{
    return fmin(fmax(luma(read_visible(src, p).xyz), 0.0f), 1.0f);
}

// What bending adds, around four tones from `first` on.
float4 bumps(float tone, float first)
{
    float4 away = 7.0f * tone - first - (float4)(0.0f, 1.0f, 2.0f, 3.0f);
    // A bell's next value follows from its last by a factor.
    float bell = exp(-0.5f * away.x * away.x) * (1.0f / 7.0f);
    float rise = exp(away.x - 0.5f);
    float4 bells = (float4)(1.0f, rise, rise * rise * exp(-1.0f),
                            rise * rise * rise * exp(-3.0f));
    return away * bell * bells;
}

// @pass @pyramid 1, last
float4 grey(
    Image src, Image grey_finer, int2 p,
    int levels, // Each reaches twice as far.
                // @range 2 12 @default 8
    int last,   // @value max(levels - 1 + round(log2(scale)), 1)
    int level)  // @value level
{
    float sum = 0.0f;
    REDUCE(sum, p, level == 1 ? tone_at(src, q) : read(grey_finer, q).x)
    return (float4)(sum);
}

// @pass @pyramid 1, last
float4 darks(Image src, Image darks_finer, int2 p, int level)
{
    float4 sum = 0.0f;
    REDUCE(sum, p, level == 1 ? bumps(tone_at(src, q), 0.0f) : read(darks_finer, q))
    return sum;
}

// @pass @pyramid 1, last
float4 lights(Image src, Image lights_finer, int2 p, int level)
{
    float4 sum = 0.0f;
    REDUCE(sum, p, level == 1 ? bumps(tone_at(src, q), 4.0f) : read(lights_finer, q))
    return sum;
}

// Between the two of the eight that lie around this tone.
float nearest(float tone, float4 darks, float4 lights)
{
    float4 away = 7.0f * tone - (float4)(0.0f, 1.0f, 2.0f, 3.0f);
    return dot(darks, fmax(1.0f - fabs(away), 0.0f)) +
           dot(lights, fmax(1.0f - fabs(away - 4.0f), 0.0f));
}

// Sums, from the top down, how much each level changes.
// @pass @collapse 1, last
float4 change(
    Image grey, Image darks, Image lights, Image grey_coarser,
    Image darks_coarser, Image lights_coarser, Image change_coarser,
    int2 p, int level, int last,
    float detail,   // Above 0 it adds, and below it smooths.
                    // @range -1 4 @default 1
    float contrast) // Below 1, strong edges get weaker.
                    // @range 0 2 @default 1
{
    if (level == last)
        return (float4)(0.0f);
    float tone = read(grey, p).x;
    float edge = tone - expanded(grey_coarser, p).x;
    float fine = nearest(tone, read(darks, p) - expanded(darks_coarser, p),
                         read(lights, p) - expanded(lights_coarser, p));
    return expanded(change_coarser, p) + (contrast - 1.0f) * edge + detail * fine;
}

float4 filter(Image src, Image grey_coarser, Image darks_coarser,
              Image lights_coarser, Image change_coarser, int2 p,
              float detail, float contrast)
{
    float tone = tone_at(src, p);
    float edge = tone - expanded(grey_coarser, p).x;
    float fine = nearest(tone, bumps(tone, 0.0f) - expanded(darks_coarser, p),
                         bumps(tone, 4.0f) - expanded(lights_coarser, p));
    float more = expanded(change_coarser, p).x + (contrast - 1.0f) * edge + detail * fine;
    // Colours keep their ratios, but for the very darkest.
    float4 c = read(src, p);
    return (float4)(c.xyz + more * (c.xyz + 0.02f) / (tone + 0.02f), c.w);
}
