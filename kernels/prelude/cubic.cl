// Catmull and Rom's curve through 4 by 4 pixels, whose colours are weighed by alpha.

#define LW_EACH_TAP(i) _Pragma("unroll") for (int i = 0; i < 4; ++i)

static inline __attribute__((always_inline)) void lw_cubic_weights(float t, float* weights)
{
    float s = 1.0f - t;
    float dip = -0.5f * t * s;
    weights[0] = dip * s;
    weights[3] = dip * t;
    weights[1] = mad(-2.0f, weights[0], mad(dip, t, s));
    weights[2] = mad(-2.0f, weights[3], mad(dip, s, t));
}

// Bytes are summed as they are, and scaled once. A GPU has the time to convert two of the four.
static inline __attribute__((always_inline)) float4 lw_cubic_row(const uint* words, const float* across)
{
    float4 row = 0.0f;
    LW_EACH_TAP(u) {
        float alpha = (float)(words[u] >> 24);
        float3 color = (float3)((float)(words[u] & 255u), lw_biased_byte(words[u], 1u) - 0x1p23f,
                                lw_biased_byte(words[u], 2u) - 0x1p23f);
        row = (float4)(mad(color, (float3)(across[u] * alpha), row.xyz), mad(across[u], alpha, row.w));
    }
    return row;
}

static inline __attribute__((always_inline)) float4 lw_sample_cubic(Image image, int2 p, float2 past)
{
    float across[4], down[4];
    lw_cubic_weights(past.x, across);
    lw_cubic_weights(past.y, down);
    p -= 1;
    float4 sum = 0.0f;
    if (image.storage != LW_UINT8 || image.decodes) {
        LW_EACH_TAP(v) {
            float4 row = 0.0f;
            LW_EACH_TAP(u) row = mad(lw_read_weighed(image, p + (int2)(u, v)), (float4)(across[u]), row);
            sum = mad(row, (float4)(down[v]), sum);
        }
        return sum;
    }

    // Away from the edges one address serves a row. Only the loads differ, so a tile gives the same bits.
    __global const uint* stored = (__global const uint*)image.pixels;
    uint words[4];
#ifndef LW_GUARDS_REACH
    int2 first = max(image.window.xy, (int2)(0));
    int2 end = min(image.window.xy + image.window.zw, image.extent) - 3;
    if ((p.x >= first.x) & (p.y >= first.y) & (p.x < end.x) & (p.y < end.y)) {
        int index = (p.y - image.window.y) * image.window.z + p.x - image.window.x;
        LW_EACH_TAP(v) {
            LW_EACH_TAP(u) words[u] = (stored + (index + v * image.window.z))[u];
            sum = mad(lw_cubic_row(words, across), (float4)(down[v]), sum);
        }
    } else
#endif
    // Unrolled, this would be merged with the other branch, which would then work out every address too.
#pragma unroll 1
    for (int v = 0; v < 4; ++v) {
        LW_EACH_TAP(u) {
            int2 q = p + (int2)(u, v);
            words[u] = LW_IS_BLANK(image, q) ? 0u : stored[lw_index(image, q)];
        }
        float weight = v == 0 ? down[0] : v == 1 ? down[1] : v == 2 ? down[2] : down[3];
        sum = mad(lw_cubic_row(words, across), (float4)(weight), sum);
    }
    return sum * (float4)((float3)(1.0f / 65025.0f), 1.0f / 255.0f);
}
