// What the histogram presets share.

// An integer that sorts as the float does, and back.
uint key_of(float value)
{
    uint bits = as_uint(value);
    return bits >> 31 ? ~bits : bits | 1u << 31;
}

float value_of(uint key)
{
    return as_float(key >> 31 ? key ^ 1u << 31 : ~key);
}

// Not NaN, infinity, or the huge number that some files
// have in place of missing data.
bool is_data(float value)
{
    return fabs(value) < 1e30f;
}

// An 8-bit picture is judged from black to white, also
// after other filters, unless those took it far from that.
bool is_picture(int file_depth, float low, float high)
{
    return file_depth == 8 && low >= -1.0f && high <= 2.0f && high >= 1.0f / 256;
}
