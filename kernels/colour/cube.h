// Looks a colour up in the table of a @cube.

typedef enum { Tetrahedral, Trilinear } Interpolation;

float3 entry(Image lut, int3 at)
{
    return read(lut, (int2)(at.x, at.z * size(lut).x + at.y)).xyz;
}

// A 1D table is a curve for each colour.
float3 by_curves(Image lut, int3 at, float3 t)
{
    float3 ends[2];
    for (int k = 0; k < 2; ++k)
        ends[k] = (float3)(read(lut, (int2)(at.x + k, 0)).x,
                           read(lut, (int2)(at.y + k, 0)).y,
                           read(lut, (int2)(at.z + k, 0)).z);
    return mix(ends[0], ends[1], t);
}

// A shaper is such a table before a 3D one. Its entries
// fill the rows below that.
float shaped(Image lut, int entries, float place, int channel)
{
    int side = size(lut).x;
    place *= entries - 1;
    int at = min((int)place, entries - 2);
    float ends[2];
    for (int k = 0; k < 2; ++k) {
        float4 c = read(lut, (int2)((at + k) % side,
                                    (at + k) / side + side * side));
        ends[k] = channel == 0 ? c.x : channel == 1 ? c.y : c.z;
    }
    return clamp(mix(ends[0], ends[1], place - at), 0.0f, 1.0f);
}

float3 along_red(Image lut, int3 at, int green, int blue, float t)
{
    return mix(entry(lut, at + (int3)(0, green, blue)),
               entry(lut, at + (int3)(1, green, blue)), t);
}

float3 trilinear(Image lut, int3 at, float3 t)
{
    return mix(mix(along_red(lut, at, 0, 0, t.x),
                   along_red(lut, at, 1, 0, t.x), t.y),
               mix(along_red(lut, at, 0, 1, t.x),
                   along_red(lut, at, 1, 1, t.x), t.y), t.z);
}

// Walks to the cell's far corner, along the axis with
// the largest fraction first. Greys thus depend only on
// the table's greys.
float3 tetrahedral(Image lut, int3 at, float3 t)
{
    float most = fmax(t.x, fmax(t.y, t.z));
    float least = fmin(t.x, fmin(t.y, t.z));
    float middle = clamp(t.x, fmin(t.y, t.z), fmax(t.y, t.z));
    // A comparison of vectors gives -1 where it holds.
    return (1.0f - most) * entry(lut, at) +
           (most - middle) * entry(lut, at - (t >= most)) +
           (middle - least) * entry(lut, at - (t >= middle)) +
           least * entry(lut, at + 1);
}

float3 graded(Image lut, float3 colour, Interpolation interpolation)
{
    int steps = size(lut).x - 1;
    int rows = size(lut).y - 1;
    float3 low = read(lut, (int2)(0, rows)).xyz;
    float3 high = read(lut, (int2)(1, rows)).xyz;

    float3 place = (colour - low) / (high - low);
    place = fmin(fmax(place, 0.0f), 1.0f);
    int shaper = (int)read(lut, (int2)(0, rows)).w;
    if (shaper > 0)
        place = (float3)(shaped(lut, shaper, place.x, 0),
                         shaped(lut, shaper, place.y, 1),
                         shaped(lut, shaper, place.z, 2));
    place *= (float)steps;
    int3 at = min(convert_int3(place), steps - 1);
    float3 t = place - convert_float3(at);

    if (rows == 1)
        return by_curves(lut, at, t);
    if (interpolation == Trilinear)
        return trilinear(lut, at, t);
    return tetrahedral(lut, at, t);
}
