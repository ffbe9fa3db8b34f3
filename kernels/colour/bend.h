// Multiplies the odds of each tone, v / (1 - v), by a gain.
// That brightens or darkens, and black and white stay. So
// does what lies beyond them.
float3 bent(float3 rgb, float gain)
{
    float3 v = clamp(rgb, 0.0f, 1.0f);
    return gain * v / (gain * v + (1.0f - v)) + (rgb - v);
}
