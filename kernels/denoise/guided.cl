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

#define ACROSS (int2)(1, 0)
#define DOWN (int2)(0, 1)

float4 line(Image image, int2 p, int2 way, int radius)
{
    float4 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k)
        sum += read(image, p + k * way);
    return sum;
}

float3 average(float4 sum)
{
    return sum.w > 0.0f ? sum.xyz / sum.w : (float3)(0.0f);
}

// @pass
float4 values(
    Image src, int2 p,
    int radius) // How far a window reaches. @length
                // @range 0 100 @default 4
{
    float4 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k)
        sum += read_weighed(src, p + k * ACROSS);
    return sum;
}

// @pass
float4 squares(Image src, int2 p, int radius)
{
    float4 sum = 0.0f;
    for (int k = -radius; k <= radius; ++k) {
        float4 c = read_visible(src, p + k * ACROSS);
        sum += c.w * (float4)(c.xyz * c.xyz, 1.0f);
    }
    return sum;
}

// Near 1 at an edge, and near 0 where it is flat.
// @pass
float4 slopes(
    Image src, Image values, Image squares, int2 p,
    int radius,
    float epsilon) // Variance below this is smoothed.
                   // @range 0.00001 1 @default 0.005
{
    float3 mean = average(line(values, p, DOWN, radius));
    float3 square = average(line(squares, p, DOWN, radius));
    float3 variance = fmax(square - mean * mean, 0.0f);
    float3 slope = variance / (variance + epsilon);
    return read(src, p).w * (float4)(slope, 1.0f);
}

// @pass
float4 offsets(Image values, Image slopes, int2 p, int radius)
{
    float3 mean = average(line(values, p, DOWN, radius));
    float4 slope = read(slopes, p);
    return (float4)(mean * (slope.w - slope.xyz), slope.w);
}

// @pass
float4 slope_rows(Image slopes, int2 p, int radius)
{
    return line(slopes, p, ACROSS, radius);
}

// @pass
float4 offset_rows(Image offsets, int2 p, int radius)
{
    return line(offsets, p, ACROSS, radius);
}

float4 filter(Image src, Image slope_rows, Image offset_rows,
              int2 p, int radius)
{
    float3 slope = average(line(slope_rows, p, DOWN, radius));
    float3 offset = average(line(offset_rows, p, DOWN, radius));
    float4 c = read(src, p);
    return (float4)(slope * c.xyz + offset, c.w);
}
