// @name Tone Map
// @menu Colour
// @help Fits bright light into the range of a display.
// @keywords HDR, filmic
// @space linear
// @reach 0
// @tones all

typedef enum { Aces, Reinhard, Hable } Method;

float4 curve(float4 x, Method method)
{
    if (method == Reinhard)
        return x / (1.0f + x);
    // John Hable's filmic curve, as one fraction.
    if (method == Hable)
        return x * (0.14f * x + 1.0f / 60.0f) /
               (x * (0.15f * x + 0.5f) + 0.06f);
    // Krzysztof Narkowicz's fit to the ACES curve.
    return x * (2.51f * x + 0.03f) /
           (x * (2.43f * x + 0.59f) + 0.14f);
}

float4 filter(
    Image src, int2 p,
    Method method,  // The shape of the curve.
    float exposure, // Stops of light, before the curve.
                    // @range -10 10 @default 0
    float white,    // The light that becomes white.
                    // @range 0.1 100 @default 4
    float gain)     // @value exp2(exposure)
{
    float4 c = read(src, p);
    // fmax also turns NaN into 0.
    float3 light = fmin(fmax(c.xyz * gain, 0.0f), white);
    // White goes along in the fourth lane.
    float4 toned = curve((float4)(light, white), method);
    return (float4)(toned.xyz / toned.w, c.w);
}
