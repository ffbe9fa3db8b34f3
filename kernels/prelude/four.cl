// Writes four adjacent pixels of a row. At 8 bits they take one access, where they are aligned.

#define LW_EACH_OF_FOUR(i) _Pragma("unroll") for (int i = 0; i < 4; ++i)

void lw_write4(Output output, int2 p, const float4* four)
{
    if ((output.storage & 7) != LW_UINT8 || output.edge == LW_WRAP) {
        LW_EACH_OF_FOUR(i) lw_write(output, (int2)(p.x + i, p.y), four[i]);
        return;
    }
    const int x = p.x - output.window.x;
    const int y = p.y - output.window.y;
    // No early return, since a compiler moves no later load above a branch.
    const uint width = (uint)y < (uint)output.window.w ? output.window.z : 0;
    const bool isWhole = (((x | output.window.z) & 3) == 0) & ((uint)x < width);
    const uint singles = isWhole ? 0u : width;
    uint bytes[4];
#if LW_MEETS_GREY && defined(LW_NOTES)
    if (output.storage >= LW_GREY) {
        LW_EACH_OF_FOUR(i) bytes[i] = lw_to_grey_byte(output, LW_FOLLOWED(output, p + (int2)(i, 0), four[i]));
        __global uchar* grey = (__global uchar*)output.pixels + (int)((uint)y * output.window.z + x);
        if (isWhole)
            *(__global uint*)grey = bytes[0] | (bytes[1] << 8) | (bytes[2] << 16) | (bytes[3] << 24);
        LW_EACH_OF_FOUR(i) {
            if ((uint)(x + i) < singles)
                grey[i] = (uchar)bytes[i];
        }
        return;
    }
#endif
    LW_EACH_OF_FOUR(i) bytes[i] = lw_to_bytes(lw_finish(output, LW_FOLLOWED(output, p + (int2)(i, 0), four[i])));
    __global uint* first = (__global uint*)output.pixels + (int)((uint)y * output.window.z + x);
    if (isWhole)
        *(__global uint4*)first = (uint4)(bytes[0], bytes[1], bytes[2], bytes[3]);
    LW_EACH_OF_FOUR(i) {
        if ((uint)(x + i) < singles)
            first[i] = bytes[i];
    }
}
