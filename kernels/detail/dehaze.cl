// @name Dehaze
// @menu Detail
// @help Clears haze, mist and smoke.
// @keywords fog, clarity, dark channel
// @reach radius + 2 * round(3 * radius)
// @tones all

// Nearly every patch of a clear scene has a dark channel
// somewhere, so the darkest value in a patch is its haze.

enum { TONES = 256, ROWS = 32 };

// A hidden pixel is white, and so never the darkest.
float3 shown(Image src, int2 p)
{
    float4 c = read(src, p);
    return c.w > 0.0f ? fmin(fmax(c.xyz, 0.0f), 1.0f) : (float3)(1.0f);
}

// @pass @store 16
float4 columns(
    Image src, int2 p,
    int radius) // The size of a patch. @length
                // @range 1 60 @default 7
{
    float3 least = 1.0f;
    for (int v = -radius; v <= radius; ++v)
        least = fmin(least, shown(src, p + (int2)(0, v)));
    return (float4)(fmin(least.x, fmin(least.y, least.z)));
}

// @pass @store 16
float4 patches(Image columns, int2 p, int radius)
{
    float least = 1.0f;
    for (int u = -radius; u <= radius; ++u)
        least = fmin(least, read(columns, p + (int2)(u, 0)).x);
    return (float4)(least);
}

// For each amount of haze, how many pixels have it, and the
// sums of their colours.
// @pass @group TONES 1 @block TONES, ROWS
void count(Image src, Image patches, int2 p,
           __local uint own[4 * TONES],
           __global ulong* sums) // @buffer @count 4 * TONES
{
    begin_histogram(own, 4 * TONES);
    int x = p.x + get_local_id(0);
    int bottom = min(p.y + ROWS, size(src).y);
    for (int y = p.y; y < bottom && x < size(src).x; ++y) {
        int2 q = (int2)(x, y);
        if (!(read(src, q).w > 0.0f))
            continue;
        __local uint* bin = own + 4 * (read_codes(patches, q).x >> 8);
        uint3 codes = convert_uint3(65535.0f * shown(src, q) + 0.5f);
        atomic_add(bin, codes.x);
        atomic_add(bin + 1, codes.y);
        atomic_add(bin + 2, codes.z);
        atomic_inc(bin + 3);
    }
    end_histogram(own, 4 * TONES, sums);
}

// The haze has the colour of the haziest thousandth.
// @pass @items 1
void measure(int2 p, __global const ulong* sums,
             __global float4* air) // @buffer
{
    ulong all = 0;
    for (int bin = 0; bin < TONES; ++bin)
        all += sums[4 * bin + 3];
    ulong4 top = 0;
    for (int bin = TONES - 1; bin >= 0 && 1000 * top.w < all; --bin)
        top += vload4(bin, sums);
    *air = convert_float4(top) / (65535.0f * max(top.w, (ulong)1));
}

// Patches spill over edges. A guided filter takes that back:
// it fits a line from luma to haze around each pixel.
// @pass @gaussian radius
float4 moments(Image src, Image patches, int2 p, int radius)
{
    float guide = luma(shown(src, p)), haze = read(patches, p).x;
    return (float4)(guide, haze, guide * guide, guide * haze);
}

// @pass @gaussian radius
float4 lines(Image moments, int2 p, int radius)
{
    float4 m = read(moments, p);
    float slope = (m.w - m.x * m.y) / (m.z - m.x * m.x + 0.01f);
    return (float4)(slope, m.y - slope * m.x, 0.0f, 1.0f);
}

float4 filter(
    Image src, Image lines, int2 p, __global const float4* air,
    float amount) // How much of the haze is removed.
                  // @range 0 1 @default 0.7
{
    float4 c = read(src, p), line = read(lines, p);
    float3 tint = (*air).xyz;
    float haze = fmax(line.x * luma(shown(src, p)) + line.y, 0.0f);
    float thickest = fmax(fmin(tint.x, fmin(tint.y, tint.z)), 0.1f);
    // The share of the scene's light that got through.
    float clear = fmax(1.0f - amount * haze / thickest, 0.1f);
    return (float4)(tint + (c.xyz - tint) / clear, c.w);
}
