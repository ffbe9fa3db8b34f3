// @name Emboss
// @menu Edges
// @help Presses the image into grey metal, lit from one side.
// @reach 1
// @tones all

// A work-item goes down a column, so that each
// luma serves three results.
enum { RUN = 4 };
#define EACH(j, n) _Pragma("unroll") for (int j = 0; j < n; ++j)

// @pixels 1 RUN @group 32 4
void filter(
    Image src, Output out, int2 p,
    float angle,    // Where the light comes from, in
                    // degrees anticlockwise from the right.
                    // @angle @range -360 360 @default 135
    float strength, // The depth of the relief.
                    // @range 0 20 @default 3
    float keep,     // How much of the image shows.
                    // @range 0 1 @default 0
    // @value cos(angle / 57.29577951), -sin(angle / 57.29577951)
    float2 light)
{
    float tone[RUN + 2][3], alpha[RUN + 2][3];
    EACH(y, RUN + 2) EACH(x, 3) {
        float4 c = read(src, p + (int2)(x - 1, y - 1));
        tone[y][x] = luma(c.xyz);
        alpha[y][x] = c.w;
    }
    // A hidden neighbour is level with the pixel itself.
#define AT(dx, dy) (alpha[j + 1 + dy][1 + dx] > 0.0f \
                    ? tone[j + 1 + dy][1 + dx] : tone[j + 1][1])
    EACH(j, RUN) {
        float falling = AT(1, 1) - AT(-1, -1);
        float rising = AT(1, -1) - AT(-1, 1);
        float across = AT(1, 0) - AT(-1, 0);
        float down = AT(0, 1) - AT(0, -1);
        float2 slope = (float2)(falling + rising + 2.0f * across,
                                falling - rising + 2.0f * down);

        // Ground that rises towards the light is in shade.
        float shade = 0.125f * strength * dot(slope, light);
        float4 c = read(src, p + (int2)(0, j));
        c.xyz = 0.5f + keep * (c.xyz - 0.5f) - shade;
        write(out, p + (int2)(0, j), c);
    }
}
