// @name White Balance
// @menu Colour
// @help Warms or cools, to correct the light's colour.
// @keywords temperature, tint, warm, cool, eyedropper
// @space linear
// @reach 0

// The host works the gains out once, from Planck's law.
// Each large number is 14,387,769 nm K divided by a
// wavelength: 610, 550 and 465 nm.
float4 filter(
    Image src, int2 p,
    // The scene's light in kelvin. 6500 changes
    // nothing, and more makes the picture warmer.
    // @range 2000 15000 @default 9000
    // @neutral tint red green blue
    float temperature,
    float tint, // From greener to more magenta.
                // @range -1 1 @default 0
    // @value (exp(23586.507 / temperature) - 1) / (exp(23586.507 / 6500) - 1)
    float red,
    // @value (exp(26159.58 / temperature) - 1) / (exp(26159.58 / 6500) - 1) / exp2(tint)
    float green,
    // @value (exp(30941.439 / temperature) - 1) / (exp(30941.439 / 6500) - 1)
    float blue,
    // Keeps a grey as bright as it was.
    // @value 1 / (0.2126 * red + 0.7152 * green + 0.0722 * blue)
    float level)
{
    float4 c = read(src, p);
    float3 gains = level * (float3)(red, green, blue);
    return (float4)(c.xyz * gains, c.w);
}
