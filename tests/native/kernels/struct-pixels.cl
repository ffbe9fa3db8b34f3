typedef struct { uchar blue, green, red; } Pixel;
typedef struct { int width; int height; bool weighted; } Info;

__kernel void grey(__global Pixel* bitmap, Info info)
{
    int x = get_global_id(0), y = get_global_id(1);
    if (x >= info.width || y >= info.height) return;
    __global Pixel* p = &bitmap[y * info.width + x];
    uchar v = info.weighted ? 0.299f * p->red + 0.587f * p->green + 0.114f * p->blue : p->green;
    p->red = p->green = p->blue = v;
}
