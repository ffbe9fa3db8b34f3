// @name Classic Flashlight
// @menu Light
// @help A yellow glow on black. It needs no image.
// @size 600x600
// @reach 0
// @tones result

float4 filter(int2 p,
              float2 pos,  // Where the light is.
                           // @point @label Position
              float scale) // @value scale
{
    // A reduced preview has a scale below 1.
    float d = distance(convert_float2(p), pos) / scale;
    float i = clamp(255.0f - d, 0.0f, 255.0f) / 255.0f;
    return (float4)(i, i, 0.0f, 1.0f);
}
