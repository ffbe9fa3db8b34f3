// @name Drawing
// @reach 0

// Turns the shapes of gpu/kernel/drawing.h into a grey picture.

enum { PAINT, GRADIENT, ELLIPSE, BRIGHTNESS, COLOR, ERASE, INVERT, FILL, CELLS = 32 };

// 1 up to `whole`, and 0 from `none` on.
float fade(float at, float whole, float none)
{
    float t = at <= whole ? 1.0f : at >= none ? 0.0f : (none - at) / (none - whole);
    return t * t * (3.0f - 2.0f * t);
}

// Nothing lies beyond the radius, and at least its last pixel is soft.
float within(float away, float radius, float feather)
{
    return fade(away, radius - fmax(feather * radius, 1.0f), radius);
}

// Where the point nearest to `at` lies on the line, with 0 at its start and 1 at its end.
float along(float2 at, float4 line)
{
    float2 way = line.zw - line.xy;
    return dot(at - line.xy, way) / fmax(dot(way, way), 1e-12f);
}

float4 entry(Image shapes, int index)
{
    return read(shapes, (int2)(index % (CELLS * CELLS), index / (CELLS * CELLS)));
}

float4 filter(Image src, int2 p,
              Image shapes) // @shapes
{
    float2 whole = convert_float2(size(src)), at = convert_float2(p) + 0.5f;
    int2 cell = min(convert_int2(at * CELLS / whole), CELLS - 1);
    int2 listed = convert_int2(entry(shapes, cell.y * CELLS + cell.x).xy);
    float4 c = read(src, p);
    float mask = 0.0f;
    for (int index = listed.x; index < listed.x + 2 * listed.y; index += 2) {
        float4 style = entry(shapes, index), numbers = entry(shapes, index + 1), place = numbers * whole.xyxy;
        int action = (int)style.x;
        float feather = style.z, cover;
        if (action == PAINT || action == ERASE) {
            float2 nearest = mix(place.xy, place.zw, clamp(along(at, place), 0.0f, 1.0f));
            cover = within(distance(at, nearest), style.y * fmin(whole.x, whole.y), feather);
            mask = action == PAINT ? fmax(mask, cover) : fmin(mask, 1.0f - cover);
            continue;
        }
        if (action == INVERT || action == FILL) {
            mask = 1.0f - mask;
            continue;
        }
        if (action == GRADIENT) {
            cover = fade(along(at, place), 0.5f - 0.5f * feather, 0.5f + 0.5f * feather);
        } else if (action == ELLIPSE) {
            float2 radii = fmax(fabs(place.zw), 1e-3f);
            float shorter = fmin(radii.x, radii.y);
            cover = within(shorter * length((at - place.xy) / radii), shorter, feather);
        } else {
            // A range fades over as much again as it spans, at the most.
            float half_span = action == COLOR ? numbers.w : 0.5f * fabs(numbers.y - numbers.x);
            float away = action == COLOR ? distance(c.xyz, numbers.xyz) : fabs(luma(c.xyz) - 0.5f * (numbers.x + numbers.y));
            cover = c.w > 0.0f && away == away ? fade(away, half_span, half_span * (1.0f + 2.0f * feather)) : 0.0f;
        }
        cover = style.w != 0.0f ? 1.0f - cover : cover;
        mask = action >= BRIGHTNESS ? mask * cover : fmax(mask, cover);
    }
    return (float4)(mask, mask, mask, 1.0f);
}
