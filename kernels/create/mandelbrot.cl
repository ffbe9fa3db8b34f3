// @name Mandelbrot
// @menu Create
// @help Draws the Mandelbrot set. It needs no image.
// @size 1200x900
// @reach 0
// @tones result

float4 filter(
    int2 p,
    float2 centre,  // The complex number in the middle.
                    // @range -2 2 @default -0.65 0
    float zoom,     // At 1, the shorter side spans 2.5.
                    // @range 0.25 10000 @default 1
    int iterations, // More of them show finer detail.
                    // @range 1 5000 @default 300
    float phase,    // Shifts the colours.
                    // @range 0 1 @default 0
    // @value (width - 1) / 2, (height - 1) / 2
    float2 middle,
    float pitch) // @value 2.5 / zoom / min(width, height)
{
    // Orbits magnify the smallest difference. With fma
    // throughout, every device rounds alike.
    float a = fma(p.x - middle.x, pitch, centre.x);
    float b = fma(middle.y - p.y, pitch, centre.y);
    float x = 0.0f, y = 0.0f;
    for (int n = 1; n <= iterations; ++n) {
        float next = fma(x, x, fma(-y, y, a));
        y = fma(x + x, y, b);
        x = next;
        float square = fma(x, x, y * y);
        if (square > 65536.0f) {
            // How far it overshot smooths the bands out.
            float count = n - log2(log2(square) / 16.0f);
            float t = 0.6f * sqrt(fmax(count, 0.0f));
            float3 lag = (float3)(0.6f, 0.4f, 0.2f);
            float3 wave = cospi(0.5f * t + 2.0f * phase - lag);
            return (float4)(0.5f - 0.5f * wave, 1.0f);
        }
    }
    return (float4)(0.0f, 0.0f, 0.0f, 1.0f);
}
