// @name Pixelate
// @menu Stylize
// @help Fills square cells with their average colour.
// @keywords mosaic, censor
// @reach side - 1

enum { ITEMS = 256 };

// A group takes as many cells side by side as it has
// work-items for, and those sum a column each. In a wider
// cell they take several.
// @group ITEMS 1 @block wide, side
void filter(
    Image src, Output out, int2 p,
    int size, // The side of a cell. @length
              // @range 1 1000 @default 2.5%
    int side, // @value max(size, 1)
    int wide, // @value side * max(floor(ITEMS / side), 1)
    int2 all, // @value width, height
    __local float4 columns[ITEMS])
{
    int item = get_local_id(0);
    int2 used = min((int2)(wide, side), all - p);
    float4 sum = 0.0f;
    for (int x = item; x < used.x; x += ITEMS) {
        // By alpha, so that hidden colours stay hidden.
        float4 column = 0.0f;
#pragma unroll 8
        for (int y = 0; y < used.y; ++y)
            column += read_weighed(src, p + (int2)(x, y));
        sum += column;
    }
    columns[item] = sum;
    barrier(CLK_LOCAL_MEM_FENCE);

    int left = item - item % side;
    int right = min(left + side, used.x);
    sum = 0.0f;
    for (int x = left; x < min(right, (int)ITEMS); ++x)
        sum += columns[x];
    float3 rgb = sum.w > 0.0f ? sum.xyz / sum.w : (float3)(0.0f);
    float4 mean = (float4)(rgb, sum.w / ((right - left) * used.y));
    for (int x = item; x < used.x; x += ITEMS) {
        for (int y = 0; y < used.y; ++y)
            write(out, p + (int2)(x, y), mean);
    }
}
