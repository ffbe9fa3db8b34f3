// @name Sobel
// @menu Edges
// @help Shows how steeply each colour channel changes.
// @keywords edge detection, find edges
// @reach 1

// A work-item goes down a strip four pixels wide, and
// keeps what it found in the two rows before.
// @tune ROWS 2 4 8
enum { ROWS = 4 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// @pixels 4 ROWS @group 32 4
void filter(
    Image src, Output out, int2 p,
    float gain,    // Multiplies the gradient's length.
                   // @range 0 8 @default 1
    int is_opaque) // @value opaque @specialize
{
    float3 slope[ROWS + 2][4], level[ROWS + 2][4];
    float alpha[ROWS + 2][4];
    EACH(y, ROWS + 2) {
        float4 row[6];
        EACH(x, 6) {
            int2 q = p + (int2)(x - 1, y - 1);
            row[x] = is_opaque ? read(src, q) : read_visible(src, q);
        }
        EACH(x, 4) {
            slope[y][x] = (row[x + 2] - row[x]).xyz;
            level[y][x] = (row[x] + 2.0f * row[x + 1] + row[x + 2]).xyz;
            alpha[y][x] = row[x + 1].w;
        }
        if (y < 2)
            continue;
        EACH(x, 4) {
            float3 gx = slope[y - 2][x] + 2.0f * slope[y - 1][x] + slope[y][x];
            float3 gy = level[y][x] - level[y - 2][x];
            float3 steep = native_sqrt(mad(gx, gx, gy * gy));
            row[x] = (float4)(gain * steep, alpha[y - 1][x]);
        }
        write4(out, p + (int2)(0, y - 2), row);
    }
}
