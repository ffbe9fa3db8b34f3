// @name Convolve
// @menu Edges
// @help Weighs each pixel's neighbours by any matrix.
// @keywords convolution, custom kernel
// @reach max(floor(max(matrix.x, matrix.y) / 2), 1)

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))

typedef struct {
    // Whether no weight is negative.
    int blurs;
    // What the sums of colour and of alpha are scaled by.
    float gain, per_total;
    // The weights around the pixel itself.
    float middle[3][3];
} Plan;

// Of the pixel that lies this far off.
float weight_at(Image matrix, int2 off, bool flip)
{
    int2 at = size(matrix) / 2 + (flip ? -off : off);
    bool is_inside = at.x >= 0 && at.x < size(matrix).x &&
                     at.y >= 0 && at.y < size(matrix).y;
    return is_inside ? read(matrix, at).x : 0.0f;
}

// @pass @items 1
void survey(
    int2 p,
    // The weights, laid over the picture as written.
    // @matrix @default 0 -1 0; -1 5 -1; 0 -1 0
    Image matrix,
    bool normalize, // Divides by the weights' sum, unless
                    // that is 0. @default true
    float bias,     // Is added to the result.
                    // @range -1 1 @default 0
    bool flip,      // Turns the matrix by 180 degrees, as
                    // a true convolution does.
                    // @default false
    __global Plan* plan) // @buffer unset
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
    plan->blurs = losses == 0.0f && !cancels;
    plan->per_total = cancels ? 1.0f : 1.0f / (gains - losses);
    plan->gain = normalize ? plan->per_total : 1.0f;
    EACH(v, 3) EACH(u, 3)
        plan->middle[v][u] = weight_at(matrix, (int2)(u - 1, v - 1), flip);
}

// A blur weighs colours by alpha. With a negative weight
// that has no meaning: alpha is kept, and the pixel itself
// stands in for a hidden neighbour. So w then sums the
// weights of those.
INLINE float4 term_of(float4 c, bool blurs)
{
    return blurs ? (float4)(c.xyz * c.w, c.w)
                 : (float4)(c.xyz, c.w <= 0.0f ? 1.0f : 0.0f);
}

INLINE float4 result_of(float4 sum, float4 own, bool blurs,
                        float gain, float per_total, float bias)
{
    float alpha = blurs ? sum.w * per_total : own.w;
    if (blurs)
        gain *= alpha > 1e-30f ? native_recip(alpha) : 0.0f;
    else if (sum.w != 0.0f)
        sum.xyz += sum.w * own.xyz;
    return (float4)(sum.xyz * gain + bias, alpha);
}

// A work-item walks down a strip four pixels wide. Each row
// that it reads ends one row's sums, goes on with the next
// one's, and starts a third.
enum { STRIP = 16 };

INLINE void walk(Image src, Output out, int2 p, Plan plan,
                 bool blurs, float bias)
{
    float4 sums[3][4], own[4];
    EACH(x, 4) own[x] = sums[1][x] = sums[2][x] = 0.0f;
#pragma unroll 1
    for (int y = -1; y <= STRIP; ++y) {
        float4 row[6], four[4];
        EACH(x, 6) row[x] = read_visible(src, p + (int2)(x - 1, y));
        EACH(v, 3) EACH(x, 4) {
            sums[v][x] = v < 2 ? sums[v + 1][x] : (float4)(0.0f);
            EACH(u, 3) {
                // A weight of 0 must keep out a float's NaN.
                float weight = plan.middle[2 - v][u];
                if (depth(src) < 32 || weight != 0.0f)
                    sums[v][x] += weight * term_of(row[x + u], blurs);
            }
        }
        EACH(x, 4) {
            four[x] = result_of(sums[0][x], own[x], blurs, plan.gain,
                                plan.per_total, bias);
            own[x] = row[x + 1];
        }
        if (y > 0)
            write4(out, p + (int2)(0, y - 1), four);
    }
}

// @pass @when max(matrix.x, matrix.y) <= 3
// @pixels 4 STRIP @group 32 4
void small(Image src, Output out, int2 p,
           __global const Plan* plan, float bias)
{
    // Each is compiled without the other's work.
    if (plan->blurs)
        walk(src, out, p, *plan, true, bias);
    else
        walk(src, out, p, *plan, false, bias);
}

// Beyond so many weights, Fourier transforms are faster.
enum { MANY = 225 };

// @pass @when matrix.x * matrix.y > MANY @convolve matrix, flip
float4 summed(Image src, int2 p, __global const Plan* plan)
{
    return term_of(read_visible(src, p), plan->blurs);
}

// @pass @when matrix.x * matrix.y > MANY
float4 large(Image src, Image summed, int2 p, Image matrix,
             __global const Plan* plan, float bias, bool flip)
{
    float4 sum = read(summed, p);
    // Dividing by a faint alpha would enlarge the transforms'
    // errors. Only a block with nothing in it gives zeros.
    if (plan->blurs && sum.w * plan->per_total < 0.0625f &&
        any(sum != 0.0f)) {
        sum = 0.0f;
        for (int v = 0; v < size(matrix).y; ++v) {
            float4 row = 0.0f;
            for (int u = 0; u < size(matrix).x; ++u) {
                float weight = read(matrix, (int2)(u, v)).x;
                int2 off = (int2)(u, v) - size(matrix) / 2;
                if (weight != 0.0f)
                    row += weight *
                           read_weighed(src, flip ? p - off : p + off);
            }
            sum += row;
        }
    }
    return result_of(sum, read_visible(src, p), plan->blurs,
                     plan->gain, plan->per_total, bias);
}

// A work-item makes a run of pixels down a column, so
// that each weight that it loads serves several.
enum { RUN = 4 };

// @when max(matrix.x, matrix.y) > 3 && matrix.x * matrix.y <= MANY
// @pixels 1 RUN @group 32 4
void filter(Image src, Output out, int2 p, Image matrix,
            __global const Plan* plan, float bias, bool flip)
{
    bool blurs = plan->blurs;
    float4 sums[RUN], rows[RUN];
    EACH(j, RUN) sums[j] = 0.0f;
    for (int v = 0; v < size(matrix).y; ++v) {
        EACH(j, RUN) rows[j] = 0.0f;
        for (int u = 0; u < size(matrix).x; ++u) {
            float weight = read(matrix, (int2)(u, v)).x;
            if (weight == 0.0f)
                continue;
            int2 off = (int2)(u, v) - size(matrix) / 2;
            int2 first = flip ? p - off : p + off;
            EACH(j, RUN) rows[j] += weight *
                term_of(read_visible(src, first + (int2)(0, j)), blurs);
        }
        EACH(j, RUN) sums[j] += rows[j];
    }
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        write(out, q, result_of(sums[j], read_visible(src, q), blurs,
                                plan->gain, plan->per_total, bias));
    }
}
