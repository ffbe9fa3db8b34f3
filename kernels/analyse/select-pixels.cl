// @name Select Pixels
// @menu Analyse
// @help Highlights, counts and lists the pixels above a luma.
// @reach 0

typedef enum { scan, atomic } Method;

// A row of the CSV file.
typedef struct {
    int x, y;
    float r, g, b, a;
} Row;

// A work-item looks at a run of pixels, and a group at
// a strip of one row.
enum { RUN = 8, ITEMS = 128, STRIP = RUN * ITEMS };

// A hidden pixel is never selected.
bool is_selected(float4 c, float threshold)
{
    return c.w > 0.0f && luma(c.xyz) > threshold;
}

// A bit for each selected pixel of this item's run.
uint marks_of_run(Image src, int2 strip, float threshold)
{
    int left = strip.x + RUN * (int)get_local_id(0);
    uint marks = 0;
#pragma unroll
    for (int i = 0; i < RUN; ++i) {
        float4 c = read(src, (int2)(left + i, strip.y));
        marks |= is_selected(c, threshold) ? 1u << i : 0u;
    }
    int inside = clamp(size(src).x - left, 0, (int)RUN);
    return marks & ((1u << inside) - 1);
}

// Puts this item's pixels into the strip's queue.
void enqueue(uint marks, __local ushort* queue)
{
#pragma unroll
    for (int i = 0; i < RUN; ++i)
        if (marks >> i & 1)
            *queue++ = RUN * get_local_id(0) + i;
}

// Each work-item writes a third of a row, so that
// neighbours write adjacent bytes.
void write_rows(Image src, int2 strip, uint queued,
                __local const ushort* queue,
                __global Row* rows)
{
    __global uint2* thirds = (__global uint2*)rows;
    for (uint i = get_local_id(0); i < 3 * queued; i += ITEMS) {
        int2 p = (int2)(strip.x + queue[i / 3], strip.y);
        uint4 c = as_uint4(read(src, p));
        thirds[i] = i % 3 == 0 ? as_uint2(p)
                  : i % 3 == 1 ? c.xy : c.zw;
    }
}

// The atomic method: a counter gives each item its
// place in the strip, and another gives each strip its
// place in the list.
// @pass @when method == atomic
// @group ITEMS 1 @block STRIP, 1
void append(
    Image src, int2 p,
    float threshold, // Pixels above this luma are selected.
                     // @slider 0 1 @default 0.7 @intensity
    Method method,   // How the list is made: scan keeps the
                     // pixels' order, and atomic does not.
    int lists,       // @value csv
    __global uint* count, // @output
    // @csv count @count csv * width * height
    __global Row* rows,
    __local uint shared[2], __local ushort queue[STRIP])
{
    __local uint* queued = shared;
    __local uint* first = shared + 1;
    if (get_local_id(0) == 0)
        *queued = 0;
    uint marks = marks_of_run(src, p, threshold);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (marks != 0) {
        uint place = atomic_add(queued, popcount(marks));
        if (lists)
            enqueue(marks, queue + place);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (get_local_id(0) == 0)
        *first = atomic_add(count, *queued);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (lists)
        write_rows(src, p, *queued, queue, rows + *first);
}

// The scan method, step 1: count each strip and line.
// @pass @when method == scan
// @group ITEMS 1 @block STRIP, 1
void tally(
    Image src, int2 p, float threshold,
    int runs,   // @value ceil(width / RUN)
    int strips, // @value ceil(width / STRIP)
    // @buffer unset @count runs * height
    __global uchar* run_marks,
    // @buffer unset @count strips * height
    __global uint* in_strip,
    __global uint* in_line, // @buffer @count height
    __local uint total[1])
{
    if (get_local_id(0) == 0)
        *total = 0;
    uint marks = marks_of_run(src, p, threshold);
    int run = p.x / RUN + get_local_id(0);
    if (run < runs)
        run_marks[p.y * runs + run] = marks;
    barrier(CLK_LOCAL_MEM_FENCE);

    atomic_add(total, popcount(marks));
    barrier(CLK_LOCAL_MEM_FENCE);

    if (get_local_id(0) == 0) {
        in_strip[p.y * strips + p.x / STRIP] = *total;
        atomic_add(in_line + p.y, *total);
    }
}

// Step 2: one group finds where each line's rows start.
// @pass @when method == scan
// @group ITEMS 1 @items ITEMS
void add_up(
    int2 p,
    int lines, // @value height
    __global const uint* in_line,
    // @buffer unset @count height
    __global uint* line_start,
    __global uint* count, __local ulong sums[ITEMS])
{
    int share = (lines + ITEMS - 1) / ITEMS;
    int top = p.x * share;
    int end = min(top + share, lines);
    uint own = 0;
    for (int y = top; y < end; ++y)
        own += in_line[y];
    uint start = prefix_sum(own, sums);
    for (int y = top; y < end; ++y) {
        line_start[y] = start;
        start += in_line[y];
    }
    if (p.x == ITEMS - 1)
        *count = start;
}

// Step 3: only the marked pixels are read again.
// @pass @when method == scan && csv
// @group ITEMS 1 @block STRIP, 1
void gather(
    Image src, int2 p, int runs, int strips,
    __global const uchar* run_marks,
    __global const uint* in_strip,
    __global const uint* line_start, __global Row* rows,
    __local ulong sums[ITEMS], __local ushort queue[STRIP])
{
    int run = p.x / RUN + get_local_id(0);
    uint marks = run < runs ? run_marks[p.y * runs + run] : 0;
    uint first = line_start[p.y];
    for (int strip = 0; strip < p.x / STRIP; ++strip)
        first += in_strip[p.y * strips + strip];

    enqueue(marks, queue + prefix_sum(popcount(marks), sums));
    barrier(CLK_LOCAL_MEM_FENCE);
    write_rows(src, p, sums[ITEMS - 1], queue, rows + first);
}

// @pixels 4 1 @group 64 4
void filter(
    Image src, Output out, int2 p, float threshold,
    float3 color,  // The highlight. @color @default 1 0 0.4
    float opacity) // How much the highlight covers.
                   // @range 0 1 @default 0.6
{
    float4 c[4];
#pragma unroll
    for (int i = 0; i < 4; ++i) {
        c[i] = read(src, p + (int2)(i, 0));
        float3 below = fmin(fmax(c[i].xyz, 0.0f), 1.0f);
        if (is_selected(c[i], threshold))
            c[i].xyz = mix(below, color, opacity);
    }
    write4(out, p, c);
}
