// Numbers marked pixels in reading order, for Label and
// Harris Corners. A word holds the marks of 32 pixels of a
// line, the leftmost in its lowest bit.
enum { WORD = 32, COUNTERS = 128 };

// The bits below this one.
uint below(int bit)
{
    return (1u << bit) - 1;
}

int lowest_bit(uint word)
{
    return 31 - clz(word & -word);
}

// For a group of COUNTERS: replaces each of `count` numbers
// with `start` plus those before it. Gives the sum of all.
uint add_up(__global uint* numbers, int count, uint start,
            __local ulong* sums)
{
    int share = (count + COUNTERS - 1) / COUNTERS;
    int first = get_local_id(0) * share;
    int end = min(first + share, count);
    uint own = 0;
    for (int i = first; i < end; ++i)
        own += numbers[i];
    start += prefix_sum(own, sums);
    for (int i = first; i < end; ++i) {
        uint number = numbers[i];
        numbers[i] = start;
        start += number;
    }
    return sums[COUNTERS - 1];
}

// Keeps a word's marks, and counts them for it and its line.
void keep_marks(uint marked, int word, int line, __global uint* marks,
                __global uint* before, __global uint* lines)
{
    marks[word] = marked;
    before[word] = popcount(marked);
    if (marked != 0)
        atomic_add(lines + line, popcount(marked));
}

// From 0, once `lines` and then `before` are added up.
uint number_of(uint place, __global const uint* marks,
               __global const uint* before)
{
    uint word = place / WORD;
    return before[word] + popcount(marks[word] & below(place % WORD));
}
