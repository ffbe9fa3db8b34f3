__kernel void turn(__global float* to, __global float* from, int w, int h, float sine, float cosine)
{
    int x = get_global_id(0), y = get_global_id(1);
    float2 centre = (float2)(w - 1, h - 1) / 2;
    float dx = x - centre.x, dy = y - centre.y;
    int u = centre.x + cosine * dx + sine * dy, v = centre.y + cosine * dy - sine * dx;
    if (u >= 0 && u < w && v >= 0 && v < h)
        to[y * w + x] = from[v * w + u];
}
