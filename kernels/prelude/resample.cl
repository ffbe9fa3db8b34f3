// Draws part of an image at another scale, for the viewport and for reduced previews.

#define LW_TRANSFER_CURVE
#include "pixel.cl"

// A pixel's share of a target pixel whose centre is `offset` away. The flanks are two pixels wide, which
// cancels the finest pattern that an image can hold: that is the one that shimmers.
float lw_share(float offset, float step)
{
    float flank = fmin(step, 2.0f);
    return fmin(fmax(0.5f * (step + flank) - fabs(offset), 0.0f), flank);
}

float4 lw_premultiplied(float4 c)
{
    return (float4)(c.x * c.w, c.y * c.w, c.z * c.w, c.w);
}

// `origin` is the source position of the target's top left corner, and `step` the width of a target
// pixel. Only `area` is drawn, given as left, top, right and bottom.
__kernel void lw_resample(__global const void* source, int2 sourceSize, int sourceDepth,
                          __global void* target, int2 targetSize, int targetDepth, float2 origin,
                          float step, int4 area, int forDisplay, int isLinear)
{
    int x = area.x + (int)get_global_id(0);
    int y = area.y + (int)get_global_id(1);
    if (x >= area.z || y >= area.w)
        return;
    float centreX = origin.x + (x + 0.5f) * step - 0.5f;
    float centreY = origin.y + (y + 0.5f) * step - 0.5f;

    float4 c;
    if (step <= 1.0f) {
        c = lw_load(source, sourceDepth, lw_fold((int)floor(centreY + 0.5f), sourceSize.y, LW_REPEAT) * sourceSize.x +
                                         lw_fold((int)floor(centreX + 0.5f), sourceSize.x, LW_REPEAT));
    } else {
        float reach = 0.5f * (step + fmin(step, 2.0f));
        int left = lw_fold((int)ceil(centreX - reach), sourceSize.x, LW_REPEAT);
        int right = lw_fold((int)floor(centreX + reach), sourceSize.x, LW_REPEAT);
        int top = lw_fold((int)ceil(centreY - reach), sourceSize.y, LW_REPEAT);
        int bottom = lw_fold((int)floor(centreY + reach), sourceSize.y, LW_REPEAT);
        float4 sum = (float4)(0.0f, 0.0f, 0.0f, 0.0f);
        float total = 0.0f;
        for (int v = top; v <= bottom; ++v) {
            float rowShare = lw_share(v - centreY, step) + 1e-6f;
            for (int u = left; u <= right; ++u) {
                float share = rowShare * (lw_share(u - centreX, step) + 1e-6f);
                sum += lw_premultiplied(lw_load(source, sourceDepth, v * sourceSize.x + u)) * share;
                total += share;
            }
        }
        float unweigh = sum.w > 0.0f ? 1.0f / sum.w : 0.0f;
        c = (float4)(sum.x * unweigh, sum.y * unweigh, sum.z * unweigh, sum.w / total);
    }
    LW_CURVE(forDisplay && isLinear, lw_encode, c);
    lw_store(target, targetDepth, y * targetSize.x + x, c);
}
