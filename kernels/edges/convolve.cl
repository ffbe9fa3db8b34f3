// @name Convolve
// @menu Edges
// @help Weighs each pixel's neighbours by any matrix.
// @reach floor(max(matrix.x, matrix.y) / 2)

// @pass @items 1
void survey(
    int2 p,
    // The weights, laid over the picture as written.
    // @matrix @default 0 -1 0; -1 5 -1; 0 -1 0
    Image matrix,
    __global float* total, // @buffer
    __global int* is_blur) // @buffer
{
    float gains = 0.0f, losses = 0.0f;
    for (int v = 0; v < size(matrix).y; ++v) {
        float2 row = 0.0f;
        for (int u = 0; u < size(matrix).x; ++u) {
            float weight = read(matrix, (int2)(u, v)).x;
            row += fmax((float2)(weight, -weight), 0.0f);
        }
        gains += row.x;
        losses += row.y;
    }
    // Weights such as 0.1 cancel only nearly in floats.
    bool cancels = fabs(gains - losses) <= 1e-5f * gains;
    *total = cancels ? 0.0f : gains - losses;
    *is_blur = losses == 0.0f && !cancels;
}

// A work-item makes a run of pixels down a column, so
// that each weight that it loads serves several.
enum { RUN = 4 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// @pixels 1 RUN @group 32 4
void filter(
    Image src, Output out, int2 p, Image matrix,
    __global const float* total, __global const int* is_blur,
    bool normalize, // Divides by the weights' sum, unless
                    // that is 0. @default true
    float bias,     // Is added to the result.
                    // @range -1 1 @default 0
    bool flip)      // Turns the matrix by 180 degrees, as
                    // a true convolution does.
                    // @default false
{
    int2 sides = size(matrix);
    int direction = flip ? -1 : 1;
    // A blur weighs colours by alpha. With a negative
    // weight that has no meaning: alpha is kept, and the
    // pixel itself stands in for a hidden neighbour.
    bool blurs = *is_blur;
    float4 own[RUN], sums[RUN], rows[RUN];
    EACH(j, RUN) own[j] = read_visible(src, p + (int2)(0, j));

    EACH(j, RUN) sums[j] = 0.0f;
    for (int v = 0; v < sides.y; ++v) {
        EACH(j, RUN) rows[j] = 0.0f;
        for (int u = 0; u < sides.x; ++u) {
            int2 at = (int2)(u, v);
            float weight = read(matrix, at).x;
            if (weight == 0.0f)
                continue;
            int2 first = p + direction * (at - sides / 2);
            EACH(j, RUN) {
                float4 c = read(src, first + (int2)(0, j));
                if (c.w <= 0.0f)
                    c = blurs ? (float4)(0.0f) : own[j];
                rows[j] += weight * (blurs ? c.w : 1.0f) *
                           (float4)(c.xyz, 1.0f);
            }
        }
        EACH(j, RUN) sums[j] += rows[j];
    }

    float divisor = normalize && *total != 0.0f ? *total : 1.0f;
    EACH(j, RUN) {
        float4 sum = sums[j];
        float3 mean = sum.w > 0.0f ? sum.xyz / sum.w : (float3)(0.0f);
        write(out, p + (int2)(0, j),
              blurs ? (float4)(mean * (*total / divisor) + bias,
                               sum.w / *total)
                    : (float4)(sum.xyz / divisor + bias, own[j].w));
    }
}
