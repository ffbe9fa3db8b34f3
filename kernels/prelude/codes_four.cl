// Reads the codes of four adjacent pixels in each of a few rows. At 8 bits a row takes one access, where it is
// aligned. The rows are one call because a compiler moves no later load above a branch.

#define LW_MOST_ROWS 8
#define LW_EACH_ROW(j) _Pragma("unroll") for (int j = 0; j < LW_MOST_ROWS; ++j) if (j < rows)
#define LW_EACH_COLUMN(i) _Pragma("unroll") for (int i = 0; i < 4; ++i)

static inline __attribute__((always_inline)) void lw_read_codes4(Image image, int2 p, int rows, uint4* codes)
{
#ifndef LW_GUARDS_REACH
    if ((image.storage & 7) == LW_UINT8 && image.edge == LW_REPEAT && rows <= LW_MOST_ROWS) {
        const bool isGrey = image.storage >= LW_GREY;
        const int x = p.x - image.window.x;
        __global const uint* stored = (__global const uint*)image.pixels;
        // Four greys are one word.
        uint words[LW_MOST_ROWS][4];
        if ((((x | image.window.z) & 3) == 0) & ((uint)x < (uint)image.window.z)) {
            LW_EACH_ROW(j) {
                uint index = (uint)lw_index(image, (int2)(p.x, p.y + j)) / 4u;
                uint4 four = isGrey ? (uint4)(stored[index]) : ((__global const uint4*)stored)[index];
                words[j][0] = four.x;
                words[j][1] = four.y;
                words[j][2] = four.z;
                words[j][3] = four.w;
            }
        } else {
            LW_EACH_ROW(j) {
                uint greys = 0u;
                LW_EACH_COLUMN(i) {
                    int index = lw_index(image, (int2)(p.x + i, p.y + j));
                    words[j][i] = isGrey ? (uint)((__global const uchar*)stored)[index] : stored[index];
                    greys |= words[j][i] << (8 * i);
                }
                words[j][0] = isGrey ? greys : words[j][0];
            }
        }
        LW_EACH_ROW(j) LW_EACH_COLUMN(i) {
            uint word = words[j][i], grey = (words[j][0] >> (8 * i)) & 255u;
            codes[4 * j + i] = isGrey ? (uint4)(grey, grey, grey, 255u)
                                      : (uint4)(word & 255u, (word >> 8) & 255u, (word >> 16) & 255u, word >> 24);
        }
        return;
    }
#endif
    for (int k = 0; k < 4 * rows; ++k)
        codes[k] = lw_read_codes(image, (int2)(p.x + k % 4, p.y + k / 4));
}
