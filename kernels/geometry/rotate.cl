// @name Rotate
// @menu Geometry
// @help Turns the picture about its centre.
// @keywords turn, tilt
// @result canvas.x, canvas.y
// @from x0 + to.x * cosine + to.y * sine, y0 - to.x * sine + to.y * cosine
// @reach 3
// @alpha write if !trim && !(square && (expand || sine == 0)) && background.w < 1

typedef enum { Nearest, Bilinear, Bicubic } Method;

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))

// A narrow group reads few rows of the input at a time,
// whatever the angle. A work-item makes a run of pixels
// that lie a group's width apart.
enum { ITEMS = 128, MOST = 8, FEW = 3 };

// Whether q lies at least this far within the image.
bool is_within(Image src, int2 q, int margin)
{
    int2 last = size(src) - 1 - margin;
    return (q.x >= margin) & (q.x <= last.x) &
           (q.y >= margin) & (q.y <= last.y);
}

// Places have 32 bits after the point.
int2 whole_part(long2 at)
{
    return convert_int2(at >> 32);
}

// Of the 2 or 4 pixels around a place that lies t past one.
INLINE void weigh(Method method, float t, float* weights)
{
    float s = 1.0f - t;
    bool is_linear = method == Bilinear;
    weights[0] = is_linear ? s : -0.5f * t * s * s;
    weights[1] = is_linear ? t : (1.5f * t - 2.5f) * t * t + 1.0f;
    weights[2] = (1.5f * s - 2.5f) * s * s + 1.0f;
    weights[3] = -0.5f * s * t * t;
}

// By alpha too, so hidden colours stay hidden.
INLINE float4 mixed(Image src, int2 p, float2 t, Method method,
                    bool is_inner, float4 background)
{
    if (method == Bicubic && is_inner)
        return sample_cubic(src, p, t);
    int taps = method == Bilinear ? 2 : 4;
    int2 corner = p + 1 - taps / 2;
    float across[4], down[4];
    weigh(method, t.x, across);
    weigh(method, t.y, down);

    float4 sum = 0.0f;
    EACH(v, 4) EACH(u, 4) {
        if (u >= taps || v >= taps)
            continue;
        int2 q = corner + (int2)(u, v);
        float4 c = read(src, q);
        if (!is_inner && !is_within(src, q, 0))
            c = background;
        if (depth(src) == 32 && c.w <= 0.0f)
            c = 0.0f;
        sum += across[u] * down[v] * c.w * (float4)(c.xyz, 1.0f);
    }
    return sum;
}

INLINE float4 resampled(Image src, long2 at, Method method,
                        bool is_inner, float4 background)
{
    float2 t = convert_float2(convert_uint2(at & 0xFFFFFFFFL)) * 0x1p-32f;
    float4 sum = mixed(src, whole_part(at), t, method, is_inner, background);
    float4 c = (float4)(sum.xyz * native_recip(sum.w), fmin(sum.w, 1.0f));
    return sum.w > 1e-6f ? c : (float4)(0.0f);
}

// @group ITEMS 1 @block across * run, ITEMS / across
void filter(
    Image src, Output out, int2 p,
    float angle,   // In degrees, clockwise. @angle straighten
                   // @range -360 360 @default 15
    bool expand,   // Grows the canvas to hold the corners.
                   // @default true
    bool trim,     // Crops so that no corner is empty.
                   // @default false
    Method method, // How to read between pixels.
                   // @default Bicubic @specialize
    float4 background, // What lies around the picture.
                       // @color @default 0 0 0 0

    int run,    // @value method == Bilinear ? MOST : FEW @specialize
    int across, // @value method == Bilinear ? 8 : 16 @specialize
    int square, // @value angle % 90 == 0
    // @value square ? round(cos(angle * pi / 180)) : cos(angle * pi / 180)
    float cosine,
    // @value square ? round(sin(angle * pi / 180)) : sin(angle * pi / 180)
    float sine,
    // @value abs(width * cosine) + abs(height * sine), abs(width * sine) + abs(height * cosine)
    float2 bounds,
    // The share of each side that stays clear of the background.
    // @value min((width - 4) / bounds.x, (height - 4) / bounds.y)
    float inner,
    // @value expand || trim ? ceil(bounds.x - 1e-6) : width, expand || trim ? ceil(bounds.y - 1e-6) : height
    int2 whole,
    // @value trim && !square ? max(floor(inner * width), 1) : whole.x, trim && !square ? max(floor(inner * height), 1) : whole.y
    int2 canvas,
    // Where the result's first pixel comes from.
    // @value (width - 1 - (canvas.x - 1) * cosine - (canvas.y - 1) * sine) / 2
    float x0,
    // @value (height - 1 + (canvas.x - 1) * sine - (canvas.y - 1) * cosine) / 2
    float y0,

    // The same with 32 bits after the point, since a float
    // is too coarse far from the origin. Quarter turns
    // are moved onto whole pixels.
    // @value (square ? floor(x0) : x0) << 32, (square ? floor(y0) : y0) << 32
    long2 origin,
    long2 right) // @value cosine << 32, -sine << 32
{
    uint item = get_local_id(0);
    p += (int2)(item % across, item / across);
    long2 at = origin + right * (long)p.x +
               (long2)(-right.y, right.x) * (long)p.y;
    long2 step = right * (long)across;
    bool mixes = !square && method != Nearest;

    // Most runs see nothing of the background.
    if (mixes && is_within(src, whole_part(at), 2) &&
        is_within(src, whole_part(at + (run - 1L) * step), 2)) {
        float4 made[MOST];
        // Apart, since a CPU would compile all of both for each pixel.
        if (method == Bilinear) {
            EACH(j, MOST) made[j] = resampled(src, at + (long)j * step,
                                              Bilinear, true, background);
        } else {
            EACH(j, FEW) made[j] = resampled(src, at + (long)j * step,
                                             Bicubic, true, background);
        }
        EACH(j, MOST) {
            if (j < run)
                write(out, p + (int2)(j * across, 0), made[j]);
        }
        return;
    }
#pragma unroll 1
    for (int j = 0; j < run; ++j, at += step) {
        int2 nearest = whole_part(at + 0x80000000L);
        float4 c = background;
        if (!mixes && is_within(src, nearest, 0))
            c = read(src, nearest);
        else if (mixes && is_within(src, nearest, -2))
            c = resampled(src, at, method, false, background);
        else if (mixes && !(c.w > 1e-6f))
            c = 0.0f;
        write(out, p + (int2)(j * across, 0), c);
    }
}
