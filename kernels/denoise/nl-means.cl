// @name Non-Local Means
// @menu Denoise
// @help Averages pixels whose surroundings look alike.
// @keywords denoise, noise reduction
// @reach ceil(search) + ceil(patch)
// @tones all

// A group tries one offset at a time. Its patches overlap,
// so each work-item compares just one column, for a run of
// four pixels, and gets the other columns' sums from its
// neighbours. Those at the group's ends only supply sums.

#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)
enum { ITEMS = 128, MOST = 4, TALL = 4 + 2 * MOST };

// @group ITEMS 1 @block ITEMS - 2 * rim, 4
void filter(
    Image src, Output out, int2 p,
    float strength, // About twice the noise to remove.
                    // @range 0.001 1 @default 0.06
    int search,     // How far it looks. @length
                    // @range 0 10 @default 5
    int patch,      // A patch's radius. @length
                    // @range 0 4 @default 2
    int rim,        // @value patch @specialize
    // @value -1 / (3 * pow((2 * rim + 1) * strength, 2) * log(2))
    float falloff,
    // Two that take turns need only one barrier.
    __local float4 columns[2][ITEMS])
{
    int item = get_local_id(0), side = 2 * rim + 1, turn = 0;
    int first = clamp(item - rim, 0, ITEMS - side);
    int2 top = p + (int2)(item - rim, -rim);

    // Weighed by alpha, so that hidden colours stay hidden.
    float4 own[TALL], other[TALL], sums[4];
    EACH(k, TALL) own[k] = read_weighed(src, top + (int2)(0, k));
    EACH(j, 4) sums[j] = 0.0f;

    for (int dx = -search; dx <= search; ++dx) {
        EACH(k, TALL - 1)
            other[k + 1] = read_weighed(src, top + (int2)(dx, k - search));
        for (int dy = -search; dy <= search; ++dy, turn ^= 1) {
            // The other column slides down by a pixel.
            float4 next = read_weighed(src, top + (int2)(dx, dy + side + 2));
            float squares[TALL];
            EACH(k, TALL) {
                other[k] = k < side + 2 ? other[min(k + 1, TALL - 1)] : next;
                float4 d = other[k] - own[k];
                squares[k] = dot(d, d);
            }
            float4 unlike = vload4(0, squares);
            EACH(k, 2 * MOST) {
                if (k + 1 < side)
                    unlike += vload4(0, squares + k + 1);
            }
            columns[turn][item] = unlike;
            barrier(CLK_LOCAL_MEM_FENCE);

            unlike = columns[turn][first];
            EACH(k, 2 * MOST) {
                if (k + 1 < side)
                    unlike += columns[turn][first + k + 1];
            }
            float weights[4];
            vstore4(native_exp2(unlike * falloff), 0, weights);
            // This leaves out patches that hold a NaN.
            EACH(j, 4) {
                if (depth(src) < 32 || weights[j] > 0.0f)
                    sums[j] += weights[j] * other[rim + j];
            }
        }
    }

    EACH(j, 4) {
        int2 q = top + (int2)(0, rim + j);
        float4 c = read(src, q);
        if (c.w > 0.0f && sums[j].w > 0.0f)
            c.xyz = sums[j].xyz / sums[j].w;
        if (first == item - rim)
            write(out, q, c);
    }
}
