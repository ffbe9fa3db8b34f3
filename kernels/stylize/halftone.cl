// @name Halftone
// @menu Stylize
// @help Prints the image in dots of ink.
// @reach 0
// @tones all

// How much paper shows. The screen is a landscape of
// hills, whose tops take ink first as the tone darkens.
float paper(float tone, int2 p, float2 axis, float soft)
{
    // With fma, every device rounds alike.
    float2 q = convert_float2(p);
    float u = fma(q.x, axis.x, q.y * axis.y);
    float v = fma(q.y, axis.x, -q.x * axis.y);
    float hill = 0.5f + 0.25f * (cospi(u) + cospi(v));
    return clamp(tone + (tone - hill) / soft, 0.0f, 1.0f);
}

float4 filter(
    Image src, int2 p,
    float size,  // From one dot to the next. @length
                 // @range 2 200 @default 6
    float angle, // The screen's slant, in degrees.
                 // @range -180 180 @default 45
    bool color,  // Cyan, magenta and yellow, not black.
    float soft,  // @value 2 / size
    float turn,  // @value -angle / 57.29577951
    // @value 2 * cos(turn) / size, 2 * sin(turn) / size
    float2 axis)
{
    float4 c = read(src, p);
    if (!color) {
        float v = paper(luma(c.xyz), p, axis, soft);
        return (float4)(v, v, v, c.w);
    }

    // Screens that are 30 degrees apart make least moire.
    float2 ahead = 0.8660254f * axis;
    float2 aside = (float2)(-axis.y, axis.x);
    float2 cyan = fma(aside, (float2)(0.5f), ahead);
    float2 magenta = fma(aside, (float2)(-0.5f), ahead);
    return (float4)(paper(c.x, p, cyan, soft),
                    paper(c.y, p, magenta, soft),
                    paper(c.z, p, axis, soft), c.w);
}
