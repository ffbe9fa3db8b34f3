// @name Flashlight
// @menu Light
// @help Darkens the image, but for a pool of light.
// @keywords spotlight, torch
// @reach 0

// Runs once for each pixel p. Change any line, and
// the picture follows as you type.
float4 filter(
    Image src, int2 p,
    float2 pos,    // Where the light is.
                   // @point @label Position
    float radius,  // How far it reaches. @length @radius pos
                   // @range 1 20000 @default 60%
    float ambient, // The light that is everywhere.
                   // @range 0 1 @default 0.2
    float3 color)  // The light's colour. @color
{
    float2 arm = convert_float2(p) - pos;
    float d = sqrt(dot(arm, arm));
    float beam = clamp(1.0f - d / radius, 0.0f, 1.0f);
    float3 light = ambient + (1.0f - ambient) * color * beam;

    float4 c = read(src, p);
    return (float4)(c.xyz * light, c.w);
}
