// Otsu's measure, for Otsu Threshold and Label Objects.

// The variance between the dark and the bright class,
// but for a constant. A class is its count of pixels
// and the sum of their bins.
float parting(ulong2 dark, ulong2 all)
{
    float2 a = convert_float2(dark);
    float2 b = convert_float2(all - dark);
    if (a.x == 0.0f || b.x == 0.0f)
        return 0.0f;
    float gap = b.y / b.x - a.y / a.x;
    return a.x * b.x * gap * gap;
}

ulong2 class_of(__global const ulong* counts, int bin)
{
    return (ulong2)(counts[bin], counts[bin] * bin);
}

enum { SPLITTERS = 256 };

// The last bin of the dark class, or -1 where one tone alone
// has no best split. A group of SPLITTERS calls this, and
// each looks after `share` bins. Only the first gets the answer.
int best_split(__global const ulong* counts, int share,
               __local ulong* sums, __local float2* bests)
{
    int item = get_local_id(0), start = item * share;
    ulong2 sum = 0;
    for (int bin = start; bin < start + share; ++bin)
        sum += class_of(counts, bin);
    ulong2 dark, all;
    dark.x = prefix_sum(sum.x, sums);
    all.x = sums[SPLITTERS - 1];
    dark.y = prefix_sum(sum.y, sums);
    all.y = sums[SPLITTERS - 1];

    // A score and its bin.
    float2 best = (float2)(0.0f, -1.0f);
    for (int bin = start; bin < start + share; ++bin) {
        dark += class_of(counts, bin);
        float score = parting(dark, all);
        if (score > best.x)
            best = (float2)(score, (float)bin);
    }
    bests[item] = best;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int other = 1; other < SPLITTERS && item == 0; ++other) {
        if (bests[other].x > best.x)
            best = bests[other];
    }
    return (int)best.y;
}
