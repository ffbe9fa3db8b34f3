// A pixel filter that follows an inspected step, and makes a picture of what its lens left.
// @reach 0

enum { NOT_A_NUMBER, INFINITE, ABOVE, BELOW, BLANK, KINDS, STOPS = 5 };

// KINDS for a pixel without a problem. `slack` is what rounding to the file's codes forgives.
int kindOf(float4 c, int isExpression, float slack)
{
    if (as_uint(c.x) == 0xFEFEFEFEu)
        return BLANK;
    if (any(isnan(c)))
        return NOT_A_NUMBER;
    if (any(isinf(c)))
        return INFINITE;
    return isExpression ? KINDS : any(c > 1 + slack) ? ABOVE : any(c < -slack) ? BELOW : KINDS;
}

// Floats as unsigned integers of the same order, for atomic_max.
uint ordered(float value)
{
    return as_uint(value) ^ (signbit(value) ? 0xFFFFFFFFu : 0x80000000u);
}

float unordered(uint bits)
{
    return as_float(bits ^ (bits >> 31 ? 0x80000000u : 0xFFFFFFFFu));
}

void lift(__global uint* most, uint value)
{
    if (value > *most)
        atomic_max(most, value);
}

// `first` holds the complement of the first problem's index, and `lowest` that of the lowest value.
// @pass
void measure(Image src, int2 p, int isExpression, float slack,
             __global uint* nans,       // @output
             __global uint* infinities, // @output
             __global uint* above,      // @output
             __global uint* below,      // @output
             __global uint* blank,      // @output
             __global uint* first,      // @output
             __global uint* lowest,     // @output
             __global uint* highest,    // @output
             __global uint* lanes)      // @output
{
    float4 c = read(src, p);
    int kind = kindOf(c, isExpression, slack);
    if (kind != KINDS) {
        atomic_inc(kind == NOT_A_NUMBER ? nans : kind == INFINITE ? infinities : kind == ABOVE ? above : kind == BELOW ? below : blank);
        lift(first, ~((uint)p.y * size(src).x + p.x));
    } else if (isExpression) {
        lift(lowest, ~ordered(fmin(c.x, fmin(c.y, c.z))));
        lift(highest, ordered(fmax(c.x, fmax(c.y, c.z))));
        lift(lanes, (uint)c.w);
    }
}

float4 filter(Image src, int2 p, int isExpression, float slack, int isLinear, float3 marks[KINDS], float3 ramp[STOPS],
              __global const uint* lowest, __global const uint* highest)
{
    float4 c = read(src, p);
    int kind = kindOf(c, isExpression, slack);
    float3 shown;
    if (kind != KINDS) {
        shown = marks[kind];
    } else if (!isExpression) {
        // Grey, so that any colour is a mark.
        return (float4)((float3)(0.6f * dot(c.xyz, (float3)(0.2126f, 0.7152f, 0.0722f))), c.w);
    } else {
        // Halved, since the whole span of floats is no float.
        float low = 0.5f * unordered(~*lowest), span = 0.5f * unordered(*highest) - low;
        float3 share = span > 0 ? (0.5f * c.xyz - low) / span : (float3)(0.5f);
        float along = share.x * (STOPS - 1);
        int stop = clamp((int)along, 0, STOPS - 2);
        shown = c.w == 1 ? mix(ramp[stop], ramp[stop + 1], along - stop) : (float3)(share.xy, c.w == 2 ? 0.0f : share.z);
    }
    return (float4)(isLinear ? pow(fmax(shown, 0.0f), (float3)(2.2f)) : shown, 1.0f);
}
