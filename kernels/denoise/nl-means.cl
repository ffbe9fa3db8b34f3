// @name Non-Local Means
// @menu Denoise
// @help Averages pixels whose surroundings look alike.
// @reach ceil(search) + ceil(patch)
// @tones all

// A group tries one offset at a time. Its patches
// overlap, so it squares each difference just once, and
// sums those along rows and then down columns.

// Shares a rectangle's cells out among the group.
#define EACH(x, y, columns, rows)                      \
    for (int y = get_local_id(1); y < rows; y += high) \
        for (int x = get_local_id(0); x < columns; x += 16)

// A group is 16 wide and `high` high.
float4 denoised(Image src, int2 p, int high, float strength,
                int search, int patch, __local float4* tile,
                __local float squares[24][24],
                __local float rows[24][16])
{
    int2 own = (int2)(get_local_id(0), get_local_id(1));
    int side = 2 * patch + 1;
    int inner = 16 + 2 * patch;
    int outer = inner + 2 * search;

    // Weighed by alpha, so that hidden colours stay hidden.
    int2 corner = p - own - search - patch;
    EACH(x, y, outer, outer + high - 16)
        tile[y * outer + x] = read_weighed(src, corner + (int2)(x, y));
    barrier(CLK_LOCAL_MEM_FENCE);

    int window = 2 * search + 1;
    int unmoved = search * outer + search;
    int middle = (own.y + patch) * outer + own.x + patch;
    float falloff = -1.0f / (3 * side * side * strength * strength);
    float4 sum = 0.0f;
    for (int n = 0; n < window * window; ++n) {
        int moved = n / window * outer + n % window;
        EACH(x, y, inner, high + 2 * patch) {
            int i = y * outer + x;
            float4 d = tile[i + moved] - tile[i + unmoved];
            squares[y][x] = dot(d, d);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        EACH(x, y, 16, high + 2 * patch) {
            float row = 0.0f;
            for (int k = 0; k < side; ++k)
                row += squares[y][x + k];
            rows[y][x] = row;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        float unlike = 0.0f;
        for (int k = 0; k < side; ++k)
            unlike += rows[own.y + k][own.x];
        float weight = exp(unlike * falloff);
        // This also leaves out patches that hold a NaN.
        if (weight > 0.0f)
            sum += weight * tile[middle + moved];
    }

    float4 c = read(src, p);
    if (c.w > 0.0f && sum.w > 0.0f)
        c.xyz = sum.xyz / sum.w;
    return c;
}

// @pass @when ceil(search) + ceil(patch) < 14 @group 16 16
float4 usual(
    Image src, int2 p,
    float strength, // About twice the noise to remove.
                    // @range 0.001 1 @default 0.06
    int search,     // How far it looks. @length
                    // @range 0 10 @default 5
    int patch,      // A patch's radius. @length
                    // @range 0 4 @default 2
    // @count pow(16 + 2 * ceil(search) + 2 * ceil(patch), 2)
    __local float4* tile,
    __local float squares[24][24],
    __local float rows[24][16])
{
    return denoised(src, p, 16, strength, search, patch,
                    tile, squares, rows);
}

// The widest tile fits into 32 KB only with a lower group.
// @when ceil(search) + ceil(patch) >= 14 @group 16 12
float4 filter(
    Image src, int2 p, float strength, int search, int patch,
    // @count (16 + 2 * ceil(search) + 2 * ceil(patch)) * (12 + 2 * ceil(search) + 2 * ceil(patch))
    __local float4* tile,
    __local float squares[24][24],
    __local float rows[24][16])
{
    return denoised(src, p, 12, strength, search, patch,
                    tile, squares, rows);
}
