// @name Levels
// @menu Colour
// @help Sets the black point, white point and midtones.
// @keywords gamma, black point, white point
// @reach 0
// @tones result

float4 filter(
    Image src, int2 p,
    float black,        // This value becomes black.
                        // @slider 0 1 @default 0.06
    float white,        // This value becomes white.
                        // @slider 0 1 @default 0.9
    float gamma,        // Above 1, midtones brighten.
                        // @range 0.1 10 @default 1
    float output_black, // The result's darkest value.
                        // @slider 0 1 @default 0
    float output_white, // The result's lightest value.
                        // @slider 0 1 @default 1
    // @value white == black ? 1e30 : 1 / (white - black)
    float slope,
    float power) // @value 1 / gamma
{
    float4 c = read(src, p);
    float3 above = c.xyz - black;
    // A high gamma would turn a rounding error grey.
    above = fabs(above) > 2e-7f * fabs(black) ? above : 0.0f;

    float3 t = clamp(above * slope, 0.0f, 1.0f);
    if (power != 1.0f)
        t = pow(t, (float3)(power));
    float span = output_white - output_black;
    return (float4)(output_black + span * t, c.w);
}
