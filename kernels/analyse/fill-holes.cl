// @name Fill Holes
// @menu Analyse
// @help Makes bright objects white, with the holes in them.
// @keywords solid, flood fill
// @reach 0
// @tones result

// A hole is a region of the background that has no way to
// the picture's edge.
#include "regions.h"

// @pass @pixels WORD 1 @group 32 4
void split(
    Image src, int2 p,
    float threshold, // Objects have a luma above this.
                     // @slider 0 1 @default 0.5 @intensity
    int words,       // @value ceil(width / WORD)
    __global uint* bits,    // @buffer unset @count words * height
    __global uint* parents) // @buffer unset @count WORD * words * height
{
    if (all(p < size(src)))
        plant(src, p, threshold, false, words, bits, parents);
}

// @pass @items words, height
void join(int2 p, int words, __global const uint* bits,
          __global uint* parents)
{
    join_runs(p, words, false, bits, parents);
}

// Marks the roots of the runs that touch the edge.
// @pass @items words, height
void drain(int2 p, int words, __global const uint* bits,
           __global uint* parents,
           int2 whole,             // @value width, height
           __global uint* outside) // @buffer @count words * height
{
    uint word = p.y * words + p.x, own = bits[word];
    for (uint starts = run_starts(own); starts != 0; starts &= starts - 1) {
        int bit = lowest_bit(starts), left = p.x * WORD + bit;
        uint root = flatten(parents, word * WORD + bit);
        if (p.y == 0 || p.y == whole.y - 1 || left == 0 ||
            left + length_of_run(own, bit) == whole.x)
            atomic_or(outside + root / WORD, 1u << root % WORD);
    }
}

float4 filter(Image src, int2 p, int words, __global const uint* bits,
              __global const uint* parents, __global const uint* outside)
{
    int word = p.y * words + p.x / WORD, bit = p.x % WORD;
    float tone = 1.0f;
    if (bits[word] >> bit & 1) {
        uint root = parents[run_at(bits, word, bit)];
        tone = outside[root / WORD] >> root % WORD & 1 ? 0.0f : 1.0f;
    }
    return (float4)(tone, tone, tone, read(src, p).w);
}
