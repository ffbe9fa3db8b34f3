// @name Emboss
// @menu Edges
// @help Presses the image into grey metal, lit from one side.
// @reach 1
// @tones all

// A hidden neighbour is level with the pixel itself.
float luma_at(Image src, int2 p, int dx, int dy)
{
    float4 own = read(src, p), near = read(src, p + (int2)(dx, dy));
    float3 c = near.w > 0.0f ? near.xyz : own.xyz;
    return dot(c, (float3)(0.2126f, 0.7152f, 0.0722f));
}

float4 filter(
    Image src, int2 p,
    float angle,    // Where the light comes from, in
                    // degrees anticlockwise from the right.
                    // @range -360 360 @default 135
    float strength, // The depth of the relief.
                    // @range 0 20 @default 3
    float keep,     // How much of the image shows.
                    // @range 0 1 @default 0
    // @value cos(angle / 57.29577951), -sin(angle / 57.29577951)
    float2 light)
{
    float falling = luma_at(src, p, 1, 1) - luma_at(src, p, -1, -1);
    float rising = luma_at(src, p, 1, -1) - luma_at(src, p, -1, 1);
    float across = luma_at(src, p, 1, 0) - luma_at(src, p, -1, 0);
    float down = luma_at(src, p, 0, 1) - luma_at(src, p, 0, -1);
    float2 slope = (float2)(falling + rising + 2.0f * across,
                            falling - rising + 2.0f * down);

    // Ground that rises towards the light is in shade.
    float shade = 0.125f * strength * dot(slope, light);
    float4 c = read(src, p);
    return (float4)(0.5f + keep * (c.xyz - 0.5f) - shade, c.w);
}
