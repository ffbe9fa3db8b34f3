// Finds connected regions, for Label and Fill Holes. A run
// is a stretch of set bits in one word, and is known by the
// place of its first: WORD times the word's index, plus the
// bit. Runs that touch form a tree, in which each has an
// earlier one as its parent. So a root is its region's first
// pixel, in whatever order the work-items ran.
#include "marks.h"

bool is_above(float4 c, float threshold)
{
    float level = luma(c.xyz);
    return c.w > 0.0f && level > threshold && isfinite(level);
}

uint run_starts(uint word)
{
    return word & ~(word << 1);
}

// The first bit of the run that holds this one.
int start_of_run(uint word, int bit)
{
    return WORD - clz(~word & below(bit));
}

int length_of_run(uint word, int start)
{
    uint rest = word >> start;
    return popcount(rest & ~(rest + 1));
}

uint run_at(__global const uint* bits, int word, int bit)
{
    return (uint)word * WORD + start_of_run(bits[word], bit);
}

// Sets the word for the pixels from p on that are above the
// threshold, or else for the others. Each run is a root.
void plant(Image src, int2 p, float threshold, bool above, int words,
           __global uint* bits, __global uint* parents)
{
    uint set = 0;
#pragma unroll 8
    for (int i = 0; i < WORD; ++i) {
        float4 c = read(src, p + (int2)(i, 0));
        bool is_in = is_above(c, threshold) == above && p.x + i < size(src).x;
        set |= is_in ? 1u << i : 0u;
    }
    uint word = p.y * words + p.x / WORD;
    bits[word] = set;
    for (uint starts = run_starts(set); starts != 0; starts &= starts - 1) {
        uint run = word * WORD + lowest_bit(starts);
        parents[run] = run;
    }
}

// Others may shorten the way meanwhile, but never lead off it.
uint root_of(volatile __global uint* parents, uint run)
{
    for (uint next = parents[run]; next < run; next = parents[run])
        run = next;
    return run;
}

// As root_of, and each run on the way skips its parent.
uint halve_to_root(volatile __global uint* parents, uint run)
{
    for (uint next = parents[run]; next < run;) {
        uint after = parents[next];
        if (after < next)
            atomic_min(parents + run, after);
        run = next;
        next = after;
    }
    return run;
}

void unite(volatile __global uint* parents, uint a, uint b)
{
    a = halve_to_root(parents, a);
    b = halve_to_root(parents, b);
    while (a != b) {
        uint later = max(a, b);
        b = min(a, b);
        // If it was no root any more, its parent joins too.
        a = atomic_min(parents + later, b);
        a = a == later ? b : a;
    }
}

// Unites each bit of `touching` with the pixel that lies
// `shift` to its right in the line above.
void unite_upwards(__global const uint* bits, __global uint* parents,
                   int word, int words, uint touching, int shift)
{
    for (; touching != 0; touching &= touching - 1) {
        int bit = lowest_bit(touching), other = WORD + bit + shift;
        unite(parents, run_at(bits, word, bit),
              run_at(bits, word - words - 1 + other / WORD, other % WORD));
    }
}

// For word p.x of line p.y.
void join_runs(int2 p, int words, bool diagonally,
               __global const uint* bits, __global uint* parents)
{
    int word = p.y * words + p.x;
    uint own = bits[word];
    if (p.x > 0 && (own & bits[word - 1] >> 31) != 0)
        unite(parents, (uint)word * WORD, run_at(bits, word - 1, 31));
    if (p.y == 0 || own == 0)
        return;

    __global const uint* up = bits + (word - words);
    unite_upwards(bits, parents, word, words, run_starts(own & *up), 0);
    if (diagonally) {
        uint left = *up << 1 | (p.x > 0 ? up[-1] >> 31 : 0);
        uint right = *up >> 1 | (p.x + 1 < words ? up[1] << 31 : 0);
        // Only where no way leads round the corner.
        uint open = own & ~*up;
        unite_upwards(bits, parents, word, words, open & left & ~(own << 1), -1);
        unite_upwards(bits, parents, word, words, open & right & ~(own >> 1), 1);
    }
}

// Makes its root the run's parent, once all are united.
uint flatten(__global uint* parents, uint run)
{
    uint root = root_of(parents, run);
    atomic_min(parents + run, root);
    return root;
}
