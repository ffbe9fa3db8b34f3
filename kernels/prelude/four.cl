// Four adjacent pixels of a row. At 8 bits they take one access, where they are stored together and aligned.

#define LW_EACH_OF_FOUR(i) _Pragma("unroll") for (int i = 0; i < 4; ++i)

void lw_read4(Image image, int2 p, float4* four)
{
    if (image.depth != LW_UINT8 || image.edge != LW_REPEAT) {
        LW_EACH_OF_FOUR(i) four[i] = lw_read(image, (int2)(p.x + i, p.y));
        return;
    }
    const int x = p.x - image.window.x, width = image.window.z;
    __global const uint* row = (__global const uint*)image.pixels + lw_within(p.y, image.window.y, image.window.w) * width;
    uint4 bytes;
    if (x >= 0 && x + 3 < width && ((x | width) & 3) == 0)
        bytes = *(__global const uint4*)(row + x);
    else
        bytes = (uint4)(row[lw_within(x, 0, width)], row[lw_within(x + 1, 0, width)], row[lw_within(x + 2, 0, width)],
                        row[lw_within(x + 3, 0, width)]);
    LW_EACH_OF_FOUR(i) {
        float4 c = lw_from_bytes(i == 0 ? bytes.x : i == 1 ? bytes.y : i == 2 ? bytes.z : bytes.w);
        LW_CURVE(image.decodes, lw_decode, c);
        four[i] = c;
    }
}

void lw_write4(Output output, int2 p, const float4* four)
{
    if (output.depth != LW_UINT8 || output.edge == LW_WRAP) {
        LW_EACH_OF_FOUR(i) lw_write(output, (int2)(p.x + i, p.y), four[i]);
        return;
    }
    const int x = p.x - output.window.x;
    const int y = p.y - output.window.y;
    if ((uint)y >= (uint)output.window.w)
        return;
    uint bytes[4];
    LW_EACH_OF_FOUR(i) bytes[i] = lw_to_bytes(lw_finish(output, four[i]));
    __global uint* first = (__global uint*)output.pixels + (y * output.window.z + x);
    if (x >= 0 && x + 3 < output.window.z && ((x | output.window.z) & 3) == 0) {
        *(__global uint4*)first = (uint4)(bytes[0], bytes[1], bytes[2], bytes[3]);
        return;
    }
    LW_EACH_OF_FOUR(i) {
        if ((uint)(x + i) < (uint)output.window.z)
            first[i] = bytes[i];
    }
}
