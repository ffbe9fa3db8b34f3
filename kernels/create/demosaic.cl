// @name Demosaic
// @menu Create
// @help Makes a colour picture from a sensor's Bayer mosaic.
// @keywords debayer, raw, cfa
// @reach 2

// The colours of the top left two by two pixels.
typedef enum { RGGB, GRBG, GBRG, BGGR } Pattern;

// Mirrored about the outermost pixel, which keeps the pattern.
int folded(int i, int length)
{
    return i < 0 ? -i : i < length ? i : 2 * length - 2 - i;
}

float site(Image src, int2 p, int u, int v)
{
    int2 q = (int2)(folded(p.x + u, size(src).x),
                    folded(p.y + v, size(src).y));
    return luma(read_visible(src, q).xyz);
}

// Malvar, He and Cutler's weights: the mean of the nearest
// sites of a colour, corrected by the curvature of this one's.
float4 filter(Image src, int2 p,
              Pattern pattern) // The colours of the top left
                               // two by two pixels.
{
    float own = site(src, p, 0, 0);
    float2 near = (float2)(site(src, p, -1, 0) + site(src, p, 1, 0),
                           site(src, p, 0, -1) + site(src, p, 0, 1));
    float2 far = (float2)(site(src, p, -2, 0) + site(src, p, 2, 0),
                          site(src, p, 0, -2) + site(src, p, 0, 2));
    float corners = site(src, p, -1, -1) + site(src, p, 1, -1) +
                    site(src, p, -1, 1) + site(src, p, 1, 1);

    float green = (4.0f * own + 2.0f * (near.x + near.y) - (far.x + far.y)) / 8.0f;
    float opposite = (6.0f * own + 2.0f * corners - 1.5f * (far.x + far.y)) / 8.0f;
    // At a green site: the colours beside it, and above it.
    float2 others = (5.0f * own + 4.0f * near - corners - far + 0.5f * far.yx) / 8.0f;

    bool red_column = (p.x & 1) == ((int)pattern & 1);
    bool red_row = (p.y & 1) == (int)pattern >> 1;
    float3 rgb = red_column == red_row ? (float3)(own, green, opposite)
                                       : (float3)(others.x, own, others.y);
    return (float4)(red_row ? rgb : rgb.zyx, read(src, p).w);
}
