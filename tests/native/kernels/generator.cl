__kernel void ramp(__global int* framebuffer, int resX, int resY)
{
    int x = get_global_id(0), y = get_global_id(1);
    int red = 255 * x / resX, green = 255 * y / resY, blue = 40;
    framebuffer[y * resX + x] = (red << 16) + (green << 8) + blue;
}
