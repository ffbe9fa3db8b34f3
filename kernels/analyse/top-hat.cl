// @name Top Hat
// @menu Analyse
// @help Removes the background, and keeps small details.
// @keywords background subtraction, rolling ball, black hat, spots
// @reach 2 * radius

// The background is the picture opened: eroded, and then
// dilated. Dark details are the negative's bright ones.

// @pass
float4 columns(
    Image src, int2 p,
    int radius, // Details must be smaller than a square
                // that reaches this far. @length
                // @range 1 100 @default 10
    bool dark)  // Keeps dark details, and shows them bright.
{
    float4 least = INFINITY;
    for (int v = -radius; v <= radius; ++v) {
        float4 c = read(src, p + (int2)(0, v));
        // A hidden pixel has no say.
        c = c.w > 0.0f ? (dark ? -c : c) : (float4)(INFINITY);
        least = fmin(least, c);
    }
    return (float4)(least.xyz, 1.0f);
}

// @pass
float4 eroded(Image columns, int2 p, int radius)
{
    float4 least = INFINITY;
    for (int u = -radius; u <= radius; ++u)
        least = fmin(least, read(columns, p + (int2)(u, 0)));
    return least;
}

// @pass
float4 rows(Image eroded, int2 p, int radius)
{
    float4 most = -INFINITY;
    for (int u = -radius; u <= radius; ++u)
        most = fmax(most, read(eroded, p + (int2)(u, 0)));
    return most;
}

float4 filter(Image src, Image rows, int2 p, int radius, bool dark)
{
    float4 most = -INFINITY;
    for (int v = -radius; v <= radius; ++v)
        most = fmax(most, read(rows, p + (int2)(0, v)));
    float4 c = read(src, p);
    float3 detail = (dark ? -c.xyz : c.xyz) - most.xyz;
    return c.w > 0.0f ? (float4)(detail, c.w) : (float4)(0.0f);
}
