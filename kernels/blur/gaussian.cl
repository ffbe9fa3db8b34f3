// @name Gaussian Blur
// @menu Blur
// @help Blurs smoothly, to three sigma each way.
// @reach radius

// Columns are blurred first, then rows. A work-item
// makes a run of 7 pixels, so each value that it loads
// is used 7 times. An odd run also spreads a group's
// reads over all the banks of local memory.
#define RUN 7
#define EACH(j) _Pragma("unroll") for (int j = 0; j < RUN; ++j)

// Slides the window on by one pixel, and adds a tap.
void advance(float4* sums, float4* window, float4 next,
             float weight)
{
    EACH(j) {
        window[j] = j + 1 < RUN ? window[(j + 1) % RUN] : next;
        sums[j] += weight * window[j];
    }
}

// Adds every tap k. Seven at a time bring the window
// back to its start, so it never really has to move.
#define TAPS(next)                                   \
    int k = 0;                                       \
    while (k + RUN <= 2 * radius + 1)                \
        EACH(turn) {                                 \
            advance(sums, window, next, weights[k]); \
            ++k;                                     \
        }                                            \
    for (; k <= 2 * radius; ++k)                     \
        advance(sums, window, next, weights[k])

// Weighed by alpha, so that hidden colours stay hidden.
float4 premultiplied(Image src, int x, int y)
{
    float4 c = read(src, (int2)(x, y));
    return (float4)(c.xyz * c.w, c.w);
}

// @pass @pixels 1 7 @group 64 2
void columns(
    Image src, Output out, int2 p,
    float sigma, // The width of the blur. @length
                 // @range 0 100 @default 4
    int radius,  // @value round(3 * sigma)
    // @count 2 * radius + 1 @normalize
    // @value exp(-pow((i - radius) / max(sigma, 0.1), 2) / 2)
    __constant float* weights)
{
    float4 sums[RUN], window[RUN];
    int top = p.y - radius - 1;
    EACH(j) {
        sums[j] = 0.0f;
        window[j] = premultiplied(src, p.x, top + j);
    }
    TAPS(premultiplied(src, p.x, top + RUN + k));
    EACH(j) write(out, p + (int2)(0, j), sums[j]);
}

// A group's pixels pass through local memory both ways,
// so that neighbours read and write adjacent pixels.
// @pixels 7 1 @group 64 1
void filter(
    Image columns, Output out, int2 p,
    int radius, __constant float* weights,
    // @count 7 * group.x + 2 * radius + 1
    __local float4* tile)
{
    int item = get_local_id(0);
    int items = get_local_size(0);
    int left = p.x - RUN * item;
    EACH(j) {
        int i = item + j * items;
        tile[i] = read(columns, (int2)(left - radius - 1 + i, p.y));
    }
    for (int i = RUN * items + item; i <= RUN * items + 2 * radius; i += items)
        tile[i] = read(columns, (int2)(left - radius - 1 + i, p.y));
    barrier(CLK_LOCAL_MEM_FENCE);

    __local float4* own = tile + RUN * item;
    float4 sums[RUN], window[RUN];
    EACH(j) {
        sums[j] = 0.0f;
        window[j] = own[j];
    }
    TAPS(own[RUN + k]);
    barrier(CLK_LOCAL_MEM_FENCE);

    EACH(j) own[j] = sums[j];
    barrier(CLK_LOCAL_MEM_FENCE);

    EACH(j) {
        float4 c = tile[item + j * items];
        float unweigh = c.w > 0.0f ? 1.0f / c.w : 0.0f;
        write(out, (int2)(left + item + j * items, p.y),
              (float4)(c.xyz * unweigh, c.w));
    }
}
