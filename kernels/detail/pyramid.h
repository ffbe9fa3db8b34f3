// The sum of `value`, which may use q, over the 4 by 4 finer
// pixels q under p, with weights of 1 3 3 1 each way.
#define REDUCE(sum, p, value)                                 \
    for (int v = -1; v <= 2; ++v) {                           \
        for (int u = -1; u <= 2; ++u) {                       \
            int2 q = 2 * p + (int2)(u, v);                    \
            float across = u == 0 || u == 1 ? 3.0f : 1.0f;    \
            float down = v == 0 || v == 1 ? 3.0f : 1.0f;      \
            sum += across * down / 64.0f * (value);           \
        }                                                     \
    }

// What a coarser level holds at pixel p of this one.
float4 expanded(Image coarser, int2 p)
{
    return sample(coarser, 0.5f * convert_float2(p) - 0.25f);
}
