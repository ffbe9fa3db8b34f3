// @name Canny Edges
// @menu Edges
// @help Traces edges as lines one pixel thin.
// @keywords outline, contours
// @distorts no
// @tones all

// It has no reach, since an edge may be followed across
// the whole picture. All is done in integers, so that
// ties fall the same way on every device.
enum { LANES = 64, INNER = 62 };

float4 stored(uint code)
{
    return (float4)(code / 65535.0f);
}

int code_at(Image image, int2 p, int dx, int dy)
{
    return read_codes(image, p + (int2)(dx, dy)).x;
}

// @pass @store 16
float4 luma(Image src, int2 p)
{
    float3 inside = fmin(fmax(read_visible(src, p).xyz, 0.0f), 1.0f);
    uint3 v = convert_uint3(rint(inside * 65535.0f));
    return stored(
        (2126 * v.x + 7152 * v.y + 722 * v.z + 5000) / 10000);
}

// In integers, so that every device finds the same edges.
float4 blur(Image image, int2 p, int2 along, int radius,
            __constant uint* weights)
{
    uint sum = 0, total = 0;
    for (int k = -radius; k <= radius; ++k) {
        uint weight = weights[k + radius];
        sum += weight * read_codes(image, p + k * along).x;
        total += weight;
    }
    return stored((sum + total / 2) / total);
}

// @pass @store 16
float4 rows(
    Image luma, int2 p,
    float sigma, // Blurs away finer detail. @length
                 // @range 0 20 @default 1.4
    int radius,  // @value round(3 * sigma)
    // @count 2 * radius + 1
    // @value round(1024 * exp(-pow((i - radius) / max(sigma, 0.1), 2) / 2))
    __constant uint* weights)
{
    return blur(luma, p, (int2)(1, 0), radius, weights);
}

// @pass @store 16
float4 soft(Image rows, int2 p, int radius,
            __constant uint* weights)
{
    return blur(rows, p, (int2)(0, 1), radius, weights);
}

int2 sobel(Image soft, int2 p)
{
    int falling = code_at(soft, p, 1, 1) - code_at(soft, p, -1, -1);
    int rising = code_at(soft, p, 1, -1) - code_at(soft, p, -1, 1);
    int across = code_at(soft, p, 1, 0) - code_at(soft, p, -1, 0);
    int down = code_at(soft, p, 0, 1) - code_at(soft, p, 0, -1);
    return (int2)(falling + rising + 2 * across,
                  falling - rising + 2 * down);
}

long squared(int2 g)
{
    return (long)g.x * g.x + (long)g.y * g.y;
}

// Red marks where the slope is steepest across an edge,
// and green those of them that are surely edges.
// @pass @store 8
float4 ridges(
    Image soft, int2 p,
    float low,   // An edge goes on while steeper than this.
                 // @range 0 4 @default 0.1
    float high,  // An edge starts where steeper than this.
                 // @range 0 4 @default 0.25
    long weak,   // @value floor(pow(65535 * min(low, high), 2))
    long strong) // @value floor(pow(65535 * max(low, high), 2))
{
    int2 g = sobel(soft, p);
    long slope = squared(g);
    if (slope <= weak)
        return (float4)(0.0f);

    // The nearest of four directions. The tangent of
    // 22.5 degrees is 408 / 985.
    int2 across = (int2)((g.x < 0) == (g.y < 0) ? 1 : -1, 1);
    if (985 * abs(g.y) < 408 * abs(g.x))
        across = (int2)(1, 0);
    if (985 * abs(g.x) < 408 * abs(g.y))
        across = (int2)(0, 1);
    if (slope <= squared(sobel(soft, p - across)) ||
        slope < squared(sobel(soft, p + across)))
        return (float4)(0.0f);
    return (float4)(1.0f, slope > strong ? 1.0f : 0.0f, 0.0f, 1.0f);
}

// Green spreads along red. A work-item holds a column of
// the block and its border as 64 bits, so a few shifts
// advance them all. A turn takes edges right through a
// block, and turns go on until none has changed.
// @pass @store 8 @group LANES 1 @block INNER, INNER
// @repeat min(width * height, 1e9) @while changed
void traced(Image traced, Output out, int2 p,
            __local ulong columns[LANES],
            __local int last_growth[1],
            __global int* changed) // @buffer
{
    int lane = get_local_id(0);
    int2 top = p + (int2)(lane - 1, -1);
    ulong ridge = 0, edge = 0;
    for (int y = 0; y < LANES; ++y) {
        uint4 marks = read_codes(traced, top + (int2)(0, y));
        ridge |= (ulong)(marks.x & 1) << y;
        edge |= (ulong)(marks.y & 1) << y;
    }
    ulong before = edge;
    if (lane == 0)
        last_growth[0] = 0;

    int sweep = 0;
    do {
        ++sweep;
        columns[lane] = edge;
        barrier(CLK_LOCAL_MEM_FENCE);
        ulong beside = edge | columns[max(lane - 1, 0)] |
                       columns[min(lane + 1, LANES - 1)];
        ulong grown = ridge & (beside | beside << 1 | beside >> 1);
        if (grown != edge)
            atomic_max(last_growth, sweep);
        edge = grown;
        barrier(CLK_LOCAL_MEM_FENCE);
    } while (last_growth[0] == sweep);

    // The border belongs to other groups.
    if (lane >= 1 && lane <= INNER) {
        if ((edge ^ before) << 1 >> 2 != 0)
            atomic_or(changed, 1);
        for (int y = 1; y <= INNER; ++y)
            write(out, top + (int2)(0, y),
                  (float4)((float)(int)(ridge >> y & 1),
                           (float)(int)(edge >> y & 1), 0.0f, 1.0f));
    }
}

float4 filter(Image src, Image traced, int2 p)
{
    float edge = read_codes(traced, p).y & 1;
    return (float4)(edge, edge, edge, read(src, p).w);
}
