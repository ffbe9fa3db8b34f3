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

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))

// A blur weighs colours by alpha. With a negative weight
// that has no meaning: alpha is kept, and the pixel itself
// stands in for a hidden neighbour. So w then sums the
// weights of those.
INLINE float4 term_at(Image src, int2 p, bool blurs)
{
    float4 c = read_visible(src, p);
    return (float4)(c.xyz * (blurs ? c.w : 1.0f),
                    blurs ? c.w : c.w <= 0.0f ? 1.0f : 0.0f);
}

INLINE float4 result_of(float4 sum, float4 own, bool blurs, float total,
                        bool normalize, float bias)
{
    float gain = normalize && total != 0.0f ? 1.0f / total : 1.0f;
    float alpha = blurs ? sum.w * (1.0f / total) : own.w;
    if (blurs)
        gain *= alpha > 1e-30f ? native_recip(alpha) : 0.0f;
    else if (sum.w != 0.0f)
        sum.xyz += sum.w * own.xyz;
    return (float4)(sum.xyz * gain + bias, alpha);
}

float weight_at(Image matrix, int2 at, bool flip)
{
    return read(matrix, flip ? size(matrix) - 1 - at : at).x;
}

// The weight that lies over the pixel itself.
int2 anchor_of(int2 sides, bool flip)
{
    return flip ? (sides - 1) / 2 : sides / 2;
}

// A small matrix stays in registers, and each pixel that
// is read serves all of a block that lie under it.
enum { SMALL = 3, ROWS = 4 };

// @pass @when max(matrix.x, matrix.y) <= SMALL
// @pixels 4 ROWS @group 32 4
void small(
    Image src, Output out, int2 p, Image matrix,
    __global const float* total, __global const int* is_blur,
    bool normalize, // Divides by the weights' sum, unless
                    // that is 0. @default true
    float bias,     // Is added to the result.
                    // @range -1 1 @default 0
    bool flip,      // Turns the matrix by 180 degrees, as
                    // a true convolution does.
                    // @default false
    int wide,       // @value matrix.x @specialize
    int high)       // @value matrix.y @specialize
{
    bool blurs = *is_blur;
    float all = *total, weights[SMALL][SMALL];
    EACH(v, SMALL) EACH(u, SMALL)
        weights[v][u] = weight_at(matrix, (int2)(u, v), flip);
    int2 corner = p - anchor_of((int2)(wide, high), flip);
    float4 terms[ROWS + SMALL - 1][SMALL + 3], own[ROWS][4];
    EACH(y, ROWS + SMALL - 1) EACH(x, SMALL + 3)
        terms[y][x] = term_at(src, corner + (int2)(x, y), blurs);
    EACH(y, ROWS) EACH(x, 4)
        own[y][x] = read_visible(src, p + (int2)(x, y));

    EACH(y, ROWS) {
        float4 four[4];
        EACH(x, 4) {
            float4 sum = 0.0f;
            // A weight of 0 must keep out a float's NaN.
            EACH(v, SMALL) EACH(u, SMALL) {
                if (u < wide && v < high &&
                    (depth(src) < 32 || weights[v][u] != 0.0f))
                    sum += weights[v][u] * terms[y + v][x + u];
            }
            four[x] = result_of(sum, own[y][x], blurs, all, normalize, bias);
        }
        write4(out, p + (int2)(0, y), four);
    }
}

// A work-item makes a run of pixels down a column, so
// that each weight that it loads serves several.
// @when max(matrix.x, matrix.y) > SMALL
// @pixels 1 ROWS @group 32 4
void filter(
    Image src, Output out, int2 p, Image matrix,
    __global const float* total, __global const int* is_blur,
    bool normalize, float bias, bool flip)
{
    bool blurs = *is_blur;
    int2 corner = p - anchor_of(size(matrix), flip);
    float4 sums[ROWS], rows[ROWS];
    EACH(j, ROWS) sums[j] = 0.0f;
    for (int v = 0; v < size(matrix).y; ++v) {
        EACH(j, ROWS) rows[j] = 0.0f;
        for (int u = 0; u < size(matrix).x; ++u) {
            float weight = weight_at(matrix, (int2)(u, v), flip);
            if (weight == 0.0f)
                continue;
            EACH(j, ROWS) rows[j] +=
                weight * term_at(src, corner + (int2)(u, v + j), blurs);
        }
        EACH(j, ROWS) sums[j] += rows[j];
    }
    EACH(j, ROWS) {
        int2 q = p + (int2)(0, j);
        write(out, q, result_of(sums[j], read_visible(src, q), blurs,
                                *total, normalize, bias));
    }
}
