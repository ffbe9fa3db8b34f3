__kernel void blur(__global const uchar* src, __global uchar* dst, int w, int h)
{
    int id = get_global_id(0);
    if (id >= w * h) return;
    int x = id % w, y = id / w;
    for (int c = 0; c < 3; ++c) {
        int sum = 0;
        for (int j = -1; j < 2; ++j)
            for (int i = -1; i < 2; ++i)
                sum += src[(clamp(y + j, 0, h - 1) * w + clamp(x + i, 0, w - 1)) * 3 + c];
        dst[id * 3 + c] = sum / 9;
    }
}
