// @name Guided Filter
// @menu Denoise
// @help Smooths flat areas and keeps edges, without halos.
// @reach 2 * ceil(radius)
// @tones all

// He, Sun and Tang's filter, with each channel as its
// own guide. Every window fits slope * value + offset
// to its pixels, and every pixel averages the fits of
// the windows that it lies in. Squares are summed along
// rows and then down columns, weighed by alpha.

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))
enum { RUN = 4 };

INLINE float4 row_sum(Image image, int2 p, int radius)
{
    float4 sum = read(image, p);
#pragma unroll 4
    for (int k = 1; k <= radius; ++k)
        sum += read(image, p - (int2)(k, 0)) + read(image, p + (int2)(k, 0));
    return sum;
}

// For a run of pixels down from p. Their windows share
// the rows in the middle, which are summed just once.
INLINE void column_sums(float4* sums, Image image, int2 p, int radius)
{
    p.y -= radius;
    if (2 * radius + 1 < RUN) {
        EACH(j, RUN) sums[j] = 0.0f;
        for (int k = 0; k <= 2 * radius; ++k)
            EACH(j, RUN) sums[j] += read(image, p + (int2)(0, j + k));
        return;
    }
    float4 sum = 0.0f;
    for (int k = RUN - 1; k <= 2 * radius; ++k)
        sum += read(image, p + (int2)(0, k));
    sums[RUN - 1] = sum;
    EACH(j, RUN - 1)
        sums[RUN - 2 - j] = sum += read(image, p + (int2)(0, RUN - 2 - j));
    sum = 0.0f;
    EACH(j, RUN - 1)
        sums[j + 1] += sum += read(image, p + (int2)(0, 2 * radius + 1 + j));
}

float3 average(float4 sum)
{
    return sum.w > 0.0f ? sum.xyz / sum.w : (float3)(0.0f);
}

// Near 1 at an edge, and near 0 where it is flat.
float3 slope_of(float3 mean, float3 square, float epsilon)
{
    float3 variance = fmax(square - mean * mean, 0.0f);
    return variance / (variance + epsilon);
}

// A grey picture has room for two sums in one pixel.
// @pass @when grey
float4 grey_rows(
    Image src, int2 p,
    int radius) // How far a window reaches. @length
                // @range 0 100 @default 4
{
    float2 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k) {
        float v = read(src, p + (int2)(k, 0)).x;
        sum += (float2)(v, v * v);
    }
    return (float4)(sum, 0.0f, 0.0f);
}

// @pass @when grey @pixels 1 RUN
void grey_fits(
    Image grey_rows, Output out, int2 p, int radius,
    float area,    // @value pow(2 * radius + 1, 2)
    float epsilon) // Variance below this is smoothed.
                   // @range 0.00001 1 @default 0.005
{
    float4 sums[RUN];
    column_sums(sums, grey_rows, p, radius);
    EACH(j, RUN) {
        float4 means = sums[j] / area;
        float slope = slope_of(means.xxx, means.yyy, epsilon).x;
        write(out, p + (int2)(0, j),
              (float4)(slope, means.x * (1.0f - slope), 0.0f, 0.0f));
    }
}

// @pass @when grey
float4 grey_fit_rows(Image grey_fits, int2 p, int radius)
{
    return (float4)(row_sum(grey_fits, p, radius).xy, 0.0f, 0.0f);
}

// @pass @when grey @pixels 1 RUN
void grey_result(Image src, Image grey_fit_rows, Output out, int2 p,
                 int radius, float area)
{
    float4 sums[RUN];
    column_sums(sums, grey_fit_rows, p, radius);
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        float v = (sums[j].x * read(src, q).x + sums[j].y) / area;
        write(out, q, (float4)(v, v, v, 1.0f));
    }
}

// @pass @when !grey
float4 values(Image src, int2 p, int radius)
{
    float4 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k)
        sum += read_weighed(src, p + (int2)(k, 0));
    return sum;
}

// @pass @when !grey
float4 squares(Image src, int2 p, int radius)
{
    float4 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k) {
        float4 c = read_visible(src, p + (int2)(k, 0));
        sum += c.w * (float4)(c.xyz * c.xyz, 1.0f);
    }
    return sum;
}

// @pass @when !grey @pixels 1 RUN
void slopes(Image src, Image values, Image squares, Output out,
            int2 p, int radius, float epsilon)
{
    float4 sums[RUN], square_sums[RUN];
    column_sums(sums, values, p, radius);
    column_sums(square_sums, squares, p, radius);
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        float3 slope = slope_of(average(sums[j]),
                                average(square_sums[j]), epsilon);
        write(out, q, read(src, q).w * (float4)(slope, 1.0f));
    }
}

// @pass @when !grey @pixels 1 RUN
void offsets(Image values, Image slopes, Output out, int2 p, int radius)
{
    float4 sums[RUN];
    column_sums(sums, values, p, radius);
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        float4 slope = read(slopes, q);
        write(out, q,
              (float4)(average(sums[j]) * (slope.w - slope.xyz), slope.w));
    }
}

// @pass @when !grey
float4 slope_rows(Image slopes, int2 p, int radius)
{
    return row_sum(slopes, p, radius);
}

// @pass @when !grey
float4 offset_rows(Image offsets, int2 p, int radius)
{
    return row_sum(offsets, p, radius);
}

// @when !grey @pixels 1 RUN
void filter(Image src, Image slope_rows, Image offset_rows,
            Output out, int2 p, int radius)
{
    float4 slopes[RUN], offsets[RUN];
    column_sums(slopes, slope_rows, p, radius);
    column_sums(offsets, offset_rows, p, radius);
    EACH(j, RUN) {
        int2 q = p + (int2)(0, j);
        float4 c = read(src, q);
        write(out, q,
              (float4)(average(slopes[j]) * c.xyz + average(offsets[j]), c.w));
    }
}
