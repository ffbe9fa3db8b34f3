// @name Sobel
// @menu Edges
// @help Shows how steeply each colour channel changes.
// @reach 1

float3 at(Image src, int2 p, int dx, int dy)
{
    return read(src, p + (int2)(dx, dy)).xyz;
}

float4 filter(
    Image src, int2 p,
    float gain) // Multiplies the gradient's length.
                // @range 0 8 @default 1
{
    float3 falling = at(src, p, 1, 1) - at(src, p, -1, -1);
    float3 rising = at(src, p, 1, -1) - at(src, p, -1, 1);
    float3 across = at(src, p, 1, 0) - at(src, p, -1, 0);
    float3 down = at(src, p, 0, 1) - at(src, p, 0, -1);

    float3 gx = falling + rising + 2.0f * across;
    float3 gy = falling - rising + 2.0f * down;
    float3 slope = sqrt(gx * gx + gy * gy);
    return (float4)(gain * slope, read(src, p).w);
}
