// Writes four adjacent pixels of a row. At 8 bits they take one access, where they are aligned.

#define LW_EACH_OF_FOUR(i) _Pragma("unroll") for (int i = 0; i < 4; ++i)

void lw_write4(Output output, int2 p, const float4* four)
{
    if (output.depth != LW_UINT8 || output.edge == LW_WRAP) {
        LW_EACH_OF_FOUR(i) lw_write(output, (int2)(p.x + i, p.y), four[i]);
        return;
    }
    const int x = p.x - output.window.x;
    const int y = p.y - output.window.y;
    uint bytes[4];
    LW_EACH_OF_FOUR(i) bytes[i] = lw_to_bytes(lw_finish(output, four[i]));
    // No early return, since a compiler moves no later load above a branch.
    const uint width = (uint)y < (uint)output.window.w ? output.window.z : 0;
    const bool isWhole = (((x | output.window.z) & 3) == 0) & ((uint)x < width);
    __global uint* first = (__global uint*)output.pixels + (int)((uint)y * output.window.z + x);
    if (isWhole)
        *(__global uint4*)first = (uint4)(bytes[0], bytes[1], bytes[2], bytes[3]);
    const uint singles = isWhole ? 0u : width;
    LW_EACH_OF_FOUR(i) {
        if ((uint)(x + i) < singles)
            first[i] = bytes[i];
    }
}
