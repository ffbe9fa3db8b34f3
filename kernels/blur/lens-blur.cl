// @name Lens Blur
// @menu Blur
// @help Throws the image out of focus: lights become discs.
// @keywords bokeh, defocus
// @space linear
// @reach radius
// @tones all

// A disc is a pile of rows. A work-item walks down one
// channel of a column. It sums each row outwards, and
// whenever the sum is as wide as a row of the disc, adds
// it to the results above and below that want it. Nothing
// is subtracted, so a very bright light costs its dark
// neighbours no precision.

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
enum { COLUMNS = 32, ITEMS = 4 * COLUMNS, MOST = 100 };

// Weighed by alpha, so that hidden colours stay hidden.
float4 light_at(Image src, int2 p, float highlights)
{
    float4 c = read_visible(src, p);
    float high = fmax(c.x, fmax(c.y, c.z));
    float glare = clamp(5.0f * high - 4.0f, 0.0f, 1.0f);
    float gain = 1.0f + highlights * glare;
    return (float4)(c.xyz * (gain * c.w), c.w);
}

// Four rows are taken at a time, as the lanes of a float4,
// and local memory has a line of those for each channel.
// Pixel i of a line lies in column i / 4 and row i % 4.
void put(__local float4* lines, int length, int i, float4 c)
{
    __local float* at = (__local float*)lines + i;
    at[0] = c.x;
    at[4 * length] = c.y;
    at[8 * length] = c.z;
    at[12 * length] = c.w;
}

float4 get(__local float4* lines, int length, int i)
{
    __local float* at = (__local float*)lines + i;
    return (float4)(at[0], at[4 * length], at[8 * length], at[12 * length]);
}

void add_four(float* sums, float4 four)
{
    sums[0] += four.x;
    sums[1] += four.y;
    sums[2] += four.z;
    sums[3] += four.w;
}

// @group ITEMS 1 @block COLUMNS, high
void filter(
    Image src, Output out, int2 p,
    float highlights, // Brightens what is almost white,
                      // so that its discs stand out.
                      // @range 0 20 @default 0
    float radius,     // The size of the discs. @length
                      // @range 0 100 @default 8
    int rows,         // @value floor(radius)
    // The sums stay in registers, so their number is fixed
    // when compiling: once for every ten of the radius.
    int room, // @value 10 * max(ceil(rows / 10), 1) @specialize
    int high, // @value 10 * room + 40
    int square, // @value floor(radius * radius)
    __local float4* lines, // @count 4 * (COLUMNS + 2 * room + 2)
    __local float4 done[ITEMS])
{
    int item = get_local_id(0), length = COLUMNS + 2 * room + 2;
    int bottom = min(p.y + high, size(src).y);
    __local float4* own =
        lines + item / COLUMNS * length + item % COLUMNS + rows + 1;
    int count = 2 * rows + 1;
    for (int dy = rows, span = 0; dy > 0; --dy) {
        while ((span + 1) * (span + 1) + dy * dy <= square)
            ++span;
        count += 4 * span + 2;
    }

    // The results from row y - room on.
    float sums[2 * MOST + 4];
    EACH(i, 2 * MOST + 4) sums[i] = 0.0f;
    for (int y = p.y - room; y < bottom + room; y += 4) {
        int row = clamp(y + item % 4, p.y - rows, bottom - 1 + rows);
        for (int i = item; i < 4 * (COLUMNS + 2 * rows); i += ITEMS)
            put(lines + 1, length, i,
                light_at(src, (int2)(p.x - rows + i / 4, row), highlights));
        barrier(CLK_LOCAL_MEM_FENCE);

        // All is fetched a step ahead, so that nothing waits.
        __local float4 *on_left = own - 1, *on_right = own + 1;
        float4 sum = *own, left = *on_left, right = *on_right;
        // The next column is in the disc where dy * dy is at
        // most `spare`. Squares lie an odd number apart.
        int spare = square - 1, odd = 1;
#pragma unroll
        for (int dy = MOST; dy >= 0; --dy) {
            if (dy > room || dy > rows)
                continue;
#pragma unroll 1
            for (; dy * dy <= spare; spare -= odd += 2) {
                sum += left + right;
                left = *--on_left;
                right = *++on_right;
            }
            add_four(sums + room + dy, sum);
            if (dy > 0)
                add_four(sums + room - dy, sum);
        }
        done[item] = (float4)(sums[0], sums[1], sums[2], sums[3]);
        EACH(i, 2 * MOST + 4) {
            if (i < 2 * room + 4)
                sums[i] = i < 2 * room ? sums[i + 4] : 0.0f;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        float4 c = get(done, COLUMNS, item);
        if (y - room >= p.y)
            write(out, (int2)(p.x + item / 4, y - room + item % 4),
                  (float4)(unweighed(c).xyz, c.w / count));
    }
}
