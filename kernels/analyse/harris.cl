// @name Harris Corners
// @menu Analyse
// @help Marks, counts and lists the corners.
// @keywords features, keypoints, interest points
// @reach 1 + round(3 * sigma) + spacing
// @tones all

#include "marks.h"

// A row of the CSV file.
typedef struct {
    int x, y;
    float strength;
} Corner;

// The products of luma's slopes, which are Sobel's.
// @pass @gaussian sigma
float4 slopes(
    Image src, int2 p,
    float sigma) // The size of a corner. @length
                 // @range 0.5 20 @default 1.5
{
    float2 slope = 0.0f;
    for (int v = -1; v <= 1; ++v) {
        for (int u = -1; u <= 1; ++u) {
            float level = luma(read_visible(src, p + (int2)(u, v)).xyz);
            slope += (float2)(u, v) * (u && v ? 0.125f : 0.25f) * level;
        }
    }
    return (float4)(slope * slope, slope.x * slope.y, 1.0f);
}

// Harris's measure is high where luma changes both ways. Its
// fourth root grows as the contrast does.
// @pass
float4 strengths(
    Image slopes, int2 p,
    float k) // More of it rejects more edges.
             // @range 0 0.24 @default 0.04
{
    float4 m = read(slopes, p);
    float measure = m.x * m.y - m.z * m.z - k * (m.x + m.y) * (m.x + m.y);
    return (float4)((float3)(sqrt(sqrt(fmax(measure, 0.0f)))), 1.0f);
}

// Of equals, the first in reading order wins.
bool is_strongest(Image strengths, int2 p, float own, int spacing)
{
    int2 first = max(p - spacing, 0);
    int2 last = min(p + spacing, size(strengths) - 1);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            float other = read(strengths, (int2)(x, y)).x;
            if (other > own || (other == own && (y < p.y || (y == p.y && x < p.x))))
                return false;
        }
    }
    return true;
}

// @pass @pixels WORD 1 @group 8 16
void mark(
    Image strengths, int2 p,
    float threshold, // Weaker corners are left out.
                     // @range 0 1e9 @slider 0 0.2 @default 0.03
    int spacing,     // Of corners this near, the strongest
                     // stays. @length @range 1 50 @default 5
    int words,       // @value ceil(width / WORD)
    __global uint* marks,  // @buffer unset @count words * height
    __global uint* before, // @buffer unset @count words * height
    __global uint* lines)  // @buffer @count height
{
    if (any(p >= size(strengths)))
        return;
    uint found = 0;
    for (int i = 0; i < min((int)WORD, size(strengths).x - p.x); ++i) {
        int2 q = p + (int2)(i, 0);
        float own = read(strengths, q).x;
        // Most fail beside their next neighbours.
        if (own > threshold && is_strongest(strengths, q, own, 1) &&
            is_strongest(strengths, q, own, spacing))
            found |= 1u << i;
    }
    keep_marks(found, p.y * words + p.x / WORD, p.y, marks, before, lines);
}

// @pass @items COUNTERS @group COUNTERS 1
void count_lines(int2 p, __global uint* lines, __local ulong shared[COUNTERS],
                 int all_lines,        // @value height
                 __global uint* count) // @output
{
    uint all = add_up(lines, all_lines, 0, shared);
    if (p.x == 0)
        *count = all;
}

// @pass @when csv @items COUNTERS, height @group COUNTERS 1
void count_words(int2 p, int words, __global const uint* lines,
                 __global uint* before, __local ulong shared[COUNTERS])
{
    add_up(before + p.y * words, words, lines[p.y], shared);
}

// @pass @when csv @pixels WORD 1 @group 8 16
void list(Image strengths, int2 p, int words,
          __global const uint* marks, __global const uint* before,
          // @csv count
          // @count csv * ceil(width / (spacing + 1)) * ceil(height / (spacing + 1))
          __global Corner* corners)
{
    if (any(p >= size(strengths)))
        return;
    uint word = p.y * words + p.x / WORD, next = before[word];
    for (uint found = marks[word]; found != 0; found &= found - 1) {
        int2 q = p + (int2)(lowest_bit(found), 0);
        Corner corner = {q.x, q.y, read(strengths, q).x};
        corners[next++] = corner;
    }
}

// Whether any pixel from left to right of this line is marked.
bool has_mark(__global const uint* line, int left, int right)
{
    uint found = 0;
    for (int word = left / WORD; word <= right / WORD; ++word) {
        int from = max(left - word * WORD, 0);
        int to = min(right - word * WORD, WORD - 1);
        found |= line[word] & ~below(from) & (below(to) << 1 | 1);
    }
    return found != 0;
}

float4 filter(
    Image src, int2 p, int words, __global const uint* marks,
    float3 color, // Of the crosses. @color @default 1 0 0.4
    int arm)      // How far a cross reaches. @length
                  // @range 0 30 @default 4
{
    int2 first = max(p - arm, 0), last = min(p + arm, size(src) - 1);
    bool is_cross = has_mark(marks + p.y * words, first.x, last.x);
    for (int y = first.y; y <= last.y; ++y)
        is_cross |= marks[y * words + p.x / WORD] >> p.x % WORD & 1;
    float4 c = read(src, p);
    return is_cross ? (float4)(color, c.w) : c;
}
