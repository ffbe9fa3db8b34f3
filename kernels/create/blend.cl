// @name Blend
// @menu Create
// @help Lays a second image over this one.
// @keywords overlay, layer, composite, multiply
// @reach 0

typedef enum {
    Normal, Multiply, Screen, Overlay, Darken, Lighten,
    Add, Subtract, Difference
} Mode;

typedef enum { Stretch, Centre, Tile } Fit;

float3 blended(float3 a, float3 b, Mode mode)
{
    float3 screen = a + b - a * b;
    switch (mode) {
    case Multiply: return a * b;
    case Screen: return screen;
    case Overlay:
        return a <= 0.5f ? 2.0f * a * b
                         : 1.0f - 2.0f * (1.0f - screen);
    case Darken: return fmin(a, b);
    case Lighten: return fmax(a, b);
    case Add: return a + b;
    case Subtract: return a - b;
    case Difference: return fabs(a - b);
    default: return b;
    }
}

// Bilinear, and weighed by alpha, so that hidden
// colours stay hidden.
float4 between(Image image, float2 q)
{
    int2 corner = convert_int2(floor(q));
    float2 t = q - floor(q);
    float4 sum = 0.0f;
    for (int k = 0; k < 4; ++k) {
        float4 c = read_visible(image, corner + (int2)(k & 1, k >> 1));
        float share = (k & 1 ? t.x : 1.0f - t.x) *
                      (k >> 1 ? t.y : 1.0f - t.y);
        sum += share * c.w * (float4)(c.xyz, 1.0f);
    }
    return sum.w > 0.0f ? (float4)(sum.xyz / sum.w, sum.w) : sum;
}

// The second image, brought to the size of the first.
float4 fitted(Image other, int2 p, int2 whole, Fit fit)
{
    int2 own = size(other);
    if (all(own == whole))
        return read(other, p);
    if (fit == Tile)
        return read(other, p % own);
    if (fit == Centre) {
        int2 q = p - (whole - own) / 2;
        bool inside = all(q >= 0) && all(q < own);
        return inside ? read(other, q) : (float4)(0.0f);
    }
    float2 ratio = convert_float2(own) / convert_float2(whole);
    return between(other, (convert_float2(p) + 0.5f) * ratio - 0.5f);
}

float4 filter(
    Image src, int2 p,
    Image other,   // The image that goes on top.
                   // @label Second image
    Mode mode,     // How the two colours combine.
    float opacity, // How much of it shows.
                   // @range 0 1 @default 0.5
    Fit fit)       // What to do if the sizes differ.
{
    float4 base = read(src, p);
    float4 top = fitted(other, p, size(src), fit);
    float cover = top.w * opacity;
    if (!(cover > 0.0f))
        return base;

    // Where the base is transparent, nothing blends.
    if (base.w <= 0.0f)
        return (float4)(top.xyz, cover);
    float3 both = blended(base.xyz, top.xyz, mode);
    float3 over = base.w * both + (1.0f - base.w) * top.xyz;
    float under = base.w * (1.0f - cover);
    float alpha = cover + under;
    float3 rgb = (cover * over + under * base.xyz) / alpha;
    return (float4)(rgb, alpha);
}
