// @name Hue and Saturation
// @menu Colour
// @help Shifts colours, and makes them strong or pale.
// @keywords HSL, HSV, saturation
// @reach 0
// @tones all

// Turns the hue, which counts sixths of a circle from
// red. The highest and lowest channel keep their values.
float3 turned(float3 c, float sixths)
{
    float high = fmax(c.x, fmax(c.y, c.z));
    float chroma = high - fmin(c.x, fmin(c.y, c.z));
    if (chroma < 1e-20f)
        return c;
    float hue = high == c.x ? c.y - c.z
              : high == c.y ? c.z - c.x + 2.0f * chroma
                            : c.x - c.y + 4.0f * chroma;
    hue = hue / chroma + sixths;

    // How far round the circle red, green and blue are.
    float3 away = hue - (float3)(0.0f, 2.0f, 4.0f);
    away = fabs(away - 6.0f * rint(away * (1.0f / 6.0f)));
    return high - chroma * clamp(away - 1.0f, 0.0f, 1.0f);
}

float4 filter(
    Image src, int2 p,
    float hue,        // Degrees from red towards green.
                      // @range -180 180 @default 0
    float saturation, // 0 is grey, and 1 no change.
                      // @range 0 4 @default 1.4
    float lightness)  // -1 is black, and 1 white.
                      // @range -1 1 @default 0
{
    float4 c = read(src, p);
    float3 rgb = c.xyz;
    if (hue != 0.0f)
        rgb = turned(rgb, hue * (1.0f / 60.0f));

    float grey = luma(rgb);
    rgb = grey + saturation * (rgb - grey);
    rgb = rgb * (1.0f - fabs(lightness)) + fmax(lightness, 0.0f);
    return (float4)(rgb, c.w);
}
