// @name Resize
// @menu Geometry
// @help Scales to a width, a height, or by a factor.
// @keywords scale, shrink, enlarge, resample
// @result target.x, target.y
// @from (to.x + 0.5) * input.x / target.x - 0.5, (to.y + 0.5) * input.y / target.y - 0.5
// @reach max(taps.x, taps.y) / 2 + 1
// @space linear if linear

// Each has its radius as its number.
typedef enum { Nearest, Bilinear, Bicubic, Lanczos } Method;

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
#define INLINE static inline __attribute__((always_inline))

// A CPU's block of the result, and its widest input.
enum { BLOCK = 64, LINE = 1024 };
// A GPU's group, what each item reads at a time, and the
// columns that they read together.
enum { ITEMS = 128, COLUMNS = 2, ROWS = 2, SPAN = ITEMS * COLUMNS };

float weight(Method method, float offset)
{
    float t = fabs(offset);
    if (t >= (int)method)
        return 0.0f;
    if (method == Bilinear || t == 0.0f)
        return 1.0f - t;
    if (method == Lanczos)
        return 3.0f * sinpi(t) * sinpi(t / 3.0f) /
               (M_PI_F * M_PI_F * t * t);
    return t < 1.0f ? (1.5f * t - 2.5f) * t * t + 1.0f
                    : -0.5f * (t - 1.0f) * (t - 2.0f) * (t - 2.0f);
}

// The first pixel that counts for a column or a row.
// Places are whole numbers of 1 / (2 * after) pixels,
// and so exact.
int first_of(Method method, int index, int before, int after)
{
    long pixel = 2L * after;
    long centre = (2L * index + 1) * before - after;
    // To shrink, the curve widens, so nothing aliases.
    long start = centre - (int)method * 2L * max(before, after);
    return start / pixel + (start % pixel >= 0);
}

// Fills in the weights from there on, `apart` floats apart.
void weigh(Method method, int index, int before, int after, int first,
           int taps, __global float* weights, int apart)
{
    long centre = (2L * index + 1) * before - after;
    float unit = 2.0f * max(before, after), total = 0.0f;
    for (int turn = 0; turn < 2; ++turn) {
        for (int k = 0; k < taps; ++k) {
            float offset = (first + k) * 2L * after - centre;
            float share = weight(method, offset / unit);
            if (turn == 0)
                total += share;
            else
                weights[k * apart] = share / total;
        }
    }
}

// @pass @when method != Nearest @items target.x + target.y
void tables(
    int2 p,
    int width,     // 0 keeps the proportions. @length
                   // @range 0 200000 @default 0 @automatic 0
    int height,    // 0 keeps the proportions. @length
                   // @range 0 200000 @default 0 @automatic 0
    float factor,  // Used if width and height are both 0.
                   // @range 0.001 16 @default 0.5
    Method method, // How to weigh pixels. @default Lanczos
    bool linear,   // Mixes in linear light. @default false

    int2 source, // @value input.x, input.y
    // @value width ? width / input.x : height ? height / input.y : factor
    float zoom,
    // @value max(input.x * zoom, 1), max(height ? height : input.y * zoom, 1)
    int2 target,
    // @value max(input.x / target.x, 1), max(input.y / target.y, 1)
    float2 stretch,
    // @value ceil(2 * method * stretch.x), ceil(2 * method * stretch.y)
    int2 taps,
    // Four rows of the result are a band, and are made
    // of this many rows of the input.
    // @value ROWS * ceil((taps.y + ceil(3 * input.y / target.y)) / ROWS)
    int deep,
    // @value method != Nearest && !gpu && BLOCK * stretch.x + taps.x < LINE
    int in_blocks,
    // @value method != Nearest && gpu && taps.x <= SPAN / 2
    int in_bands,

    __global int* lefts, // @buffer unset @count target.x
    __global int* tops,  // @buffer unset @count target.y
    // A GPU wants a row for each tap, a CPU for each pixel.
    // @buffer unset @count max(target.x * taps.x, 1)
    __global float* across,
    // What each of a band's input rows gives to its four.
    // @buffer @count ceil(target.y / 4) * deep
    __global float4* down)
{
    int x = p.x, y = p.x - target.x;
    if (y < 0) {
        lefts[x] = first_of(method, x, source.x, target.x);
        weigh(method, x, source.x, target.x, lefts[x], taps.x,
              across + (in_blocks ? x * taps.x : x),
              in_blocks ? 1 : target.x);
    } else {
        tops[y] = first_of(method, y, source.y, target.y);
        int later = tops[y] - first_of(method, y & ~3, source.y, target.y);
        weigh(method, y, source.y, target.y, tops[y], taps.y,
              (__global float*)(down + y / 4 * deep + later) + y % 4, 4);
    }
}

// @pass @when method == Nearest
// @makes target.x, target.y
float4 nearest(Image src, int2 p, int2 target)
{
    long2 twice = convert_long2(2 * p + 1) * convert_long2(size(src));
    return read(src, convert_int2(twice / convert_long2(2 * target)));
}

// Colours are weighed by alpha while they are mixed, so
// that hidden ones stay hidden. This undoes that.
float4 straight(float4 c)
{
    if (!(c.w > 1e-6f))
        return (float4)(0.0f);
    return (float4)(c.xyz * native_recip(c.w), fmin(c.w, 1.0f));
}

// For a CPU. A work-item unpacks each row under its block
// once, narrows it, and adds it to the rows that want it,
// all without leaving the cache.
// @pass @when in_blocks
// @makes target.x, target.y @pixels BLOCK BLOCK @group 1 1
void blocks(Image src, Output out, int2 p, int2 target,
            int2 taps, int deep,
            __global const int* lefts, __global const float* across,
            __global const int* tops, __global const float4* down)
{
    float4 line[LINE], narrow[BLOCK], sums[BLOCK][BLOCK];
    int2 used = min(target - p, BLOCK);
    int left = lefts[p.x];
    int span = lefts[p.x + used.x - 1] + taps.x - left;
    // The rows from done up to begun are being summed.
    int done = 0, begun = 0;
    for (int y = tops[p.y]; done < used.y; ++y) {
        for (int u = 0; u < span; ++u)
            line[u] = read_weighed(src, (int2)(left + u, y));
        for (int u = 0; u < BLOCK; ++u) {
            int x = p.x + min(u, used.x - 1);
            float4 sum = 0.0f;
            for (int k = 0; k < taps.x; ++k)
                sum += across[x * taps.x + k] * line[lefts[x] - left + k];
            narrow[u] = sum;
        }

        for (; begun < used.y && tops[p.y + begun] <= y; ++begun) {
            for (int u = 0; u < BLOCK; ++u)
                sums[begun][u] = 0.0f;
        }
        for (int v = done; v < begun; ++v) {
            int band = (p.y + v) / 4;
            float share = ((__global const float*)(
                down + band * deep + y - tops[4 * band]))[v % 4];
            for (int u = 0; u < BLOCK; ++u)
                sums[v][u] += share * narrow[u];
            if (y - tops[p.y + v] < taps.y - 1)
                continue;
            for (int u = 0; u < used.x; ++u)
                write(out, p + (int2)(u, v), straight(sums[v][u]));
            ++done;
        }
    }
}

// Adds a pixel to the four rows of a band. Only a float
// can be a NaN, which a weight of 0 would not keep out.
INLINE void spread(Image src, float4 c, float4 weights, float4* sums)
{
    float shares[4] = {weights.x, weights.y, weights.z, weights.w};
    EACH(j, 4) {
        if (depth(src) < 32 || shares[j] != 0.0f)
            sums[j] = mad(c, (float4)(shares[j]), sums[j]);
    }
}

// Swaps the pairs of every other eight, so that reading
// every second place uses all banks of local memory.
int shuffled(int u)
{
    return u ^ (u >> 3 & 1);
}

// For a GPU. A group scales the height of a stretch of a
// band into local memory, and then its width from there.
// @pass @when in_bands @makes target.x, target.y
// @group ITEMS 1 @block wide, 4
void bands(
    Image src, Output out, int2 p, int2 target, int2 taps, int deep,
    // @value min(floor((SPAN - taps.x) * target.x / input.x) + 1, 4 * ITEMS)
    int wide,
    __global const int* lefts, __global const float* across,
    __global const int* tops, __global const float4* down,
    __local float4 band[4][SPAN])
{
    int item = get_local_id(0), end = min(p.x + wide, target.x);
    int left = lefts[p.x], top = tops[p.y];
    down += p.y / 4 * deep;
    float4 sums[COLUMNS][4];
    EACH(i, COLUMNS) EACH(j, 4) sums[i][j] = 0.0f;
#pragma unroll 1
    for (int k = 0; k < deep; k += ROWS) {
        // Reads that stand together wait together.
        float4 near[ROWS][COLUMNS];
        EACH(v, ROWS) EACH(i, COLUMNS) near[v][i] = read_weighed(
            src, (int2)(left + i * ITEMS + item, top + k + v));
        EACH(v, ROWS) EACH(i, COLUMNS)
            spread(src, near[v][i], down[k + v], sums[i]);
    }
    EACH(i, COLUMNS) EACH(j, 4)
        band[j][shuffled(i * ITEMS + item)] = sums[i][j];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (int x = p.x + item; x < end; x += ITEMS) {
        int first = lefts[x] - left;
        EACH(j, 4) sums[0][j] = 0.0f;
#pragma unroll 4
        for (int k = 0; k < taps.x; ++k) {
            EACH(j, 4) sums[0][j] += across[k * target.x + x] *
                                     band[j][shuffled(first + k)];
        }
        EACH(j, 4) write(out, (int2)(x, p.y + j), straight(sums[0][j]));
    }
}

// Where the width shrinks too far for either, the height
// is scaled into an image of its own.
// @pass @when method != Nearest && !in_blocks && !in_bands
// @makes input.x, target.y @pixels 1 4
void columns(Image src, Output out, int2 p, int deep,
             __global const int* tops, __global const float4* down)
{
    float4 sums[4];
    EACH(j, 4) sums[j] = 0.0f;
    for (int k = 0; k < deep; ++k)
        spread(src, read_weighed(src, (int2)(p.x, tops[p.y] + k)),
               down[p.y / 4 * deep + k], sums);
    EACH(j, 4) write(out, p + (int2)(0, j), sums[j]);
}

// @when method != Nearest && !in_blocks && !in_bands
float4 filter(Image columns, int2 p, int2 target, int2 taps,
              __global const int* lefts, __global const float* across)
{
    float4 sum = 0.0f;
    for (int k = 0; k < taps.x; ++k)
        sum += across[k * target.x + p.x] *
               read(columns, (int2)(lefts[p.x] + k, p.y));
    return straight(sum);
}
