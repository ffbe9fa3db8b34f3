// @name Kuwahara
// @menu Stylize
// @help Paints in flat strokes that keep their edges.
// @keywords oil paint
// @reach ceil(radius)

// Four squares meet at each pixel, and the calmest give
// it their colour. The passes sum their rows, weighed
// by alpha, so that hidden colours stay hidden.

float4 half_row(Image src, int2 p, int way, int radius)
{
    float4 sum = 0.0f;
    for (int k = 0; k <= radius; ++k)
        sum += read_weighed(src, p + (int2)(way * k, 0));
    return sum;
}

// @pass
float4 left(
    Image src, int2 p,
    int radius) // The size of the strokes. @length
                // @range 0 50 @default 5
{
    return half_row(src, p, -1, radius);
}

// @pass
float4 right(Image src, int2 p, int radius)
{
    return half_row(src, p, 1, radius);
}

// To the left in x, and to the right in y.
// @pass
float4 squares(Image src, int2 p, int radius)
{
    float4 sum = 0.0f;
    for (int k = 0; k <= radius; ++k) {
        float4 a = read_visible(src, p - (int2)(k, 0));
        float4 b = read_visible(src, p + (int2)(k, 0));
        sum.x += a.w * dot(a.xyz, a.xyz);
        sum.y += b.w * dot(b.xyz, b.xyz);
    }
    return sum;
}

// The mean colour, and in w its variance, never 0.
float4 summary(float4 sum, float square)
{
    float3 mean = sum.xyz / sum.w;
    float variance = square / sum.w - dot(mean, mean);
    return (float4)(mean, fmax(variance, 0.0f) + 0.001f);
}

float4 filter(
    Image src, Image left, Image right, Image squares,
    int2 p, int radius,
    float sharpness) // How much the calmest is favoured.
                     // @range 0 16 @default 4
{
    float4 c = read(src, p);
    if (!(c.w > 0.0f))
        return c;

    float4 parts[4];
    for (int below = 0; below < 2; ++below) {
        float4 a = 0.0f, b = 0.0f, square = 0.0f;
        for (int k = 0; k <= radius; ++k) {
            int2 q = p + (int2)(0, below ? k : -k);
            a += read(left, q);
            b += read(right, q);
            square += read(squares, q);
        }
        parts[2 * below] = summary(a, square.x);
        parts[2 * below + 1] = summary(b, square.y);
    }

    // Picking just one would flicker where two are close.
    float least = fmin(fmin(parts[0].w, parts[1].w),
                       fmin(parts[2].w, parts[3].w));
    float4 sum = 0.0f;
    for (int k = 0; k < 4; ++k) {
        float weight = pow(least / parts[k].w, sharpness);
        sum += weight * (float4)(parts[k].xyz, 1.0f);
    }
    return (float4)(sum.xyz / sum.w, c.w);
}
