// What the work-items of a group do together. All of them must make the same calls.

int lw_item_in_group(void)
{
    return (int)(get_local_id(1) * get_local_size(0) + get_local_id(0));
}

int lw_items_in_group(void)
{
    return (int)(get_local_size(0) * get_local_size(1));
}

#ifdef LW_HISTOGRAM
// A group counts in local memory, where atomics are quick, and adds its sums to the totals at the end.
void lw_begin_histogram(__local uint* bins, int count)
{
    for (int bin = lw_item_in_group(); bin < count; bin += lw_items_in_group())
        bins[bin] = 0u;
    barrier(CLK_LOCAL_MEM_FENCE);
}

void lw_end_histogram(__local uint* bins, int count, __global ulong* totals)
{
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int bin = lw_item_in_group(); bin < count; bin += lw_items_in_group()) {
        if (bins[bin] > 0u)
            lw_add_to_total(totals + bin, bins[bin]);
    }
}
#endif

#ifdef LW_PREFIX_SUM
// Hillis and Steele's scan. The first barrier waits for those who still read what an earlier one left.
ulong lw_prefix_sum(ulong value, __local ulong* sums)
{
    const int item = lw_item_in_group();
    ulong sum = value;
    for (int step = 1; step < 2 * lw_items_in_group(); step *= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        sums[item] = sum;
        barrier(CLK_LOCAL_MEM_FENCE);
        sum += item >= step ? sums[item - step] : 0ul;
    }
    return sum - value;
}
#endif
