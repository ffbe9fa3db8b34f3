// A plan may assume that a result is grey, that it stays whole numbers, or that a filter keeps to its reach.
// A work-item notes what speaks against that, without a branch, and reports it when it ends. The host then
// plans again.

typedef struct {
    // How far a read went past what a tile has: to the left, the top, the right and the bottom.
    int4 missed;
    // The last pixel that was read of a 32-bit image. Writing its floats stores these very numbers.
    int4 counts;
    float4 floats;
    // A bit for each fused filter, from the last one back.
    int lostColour;
    int lostFractions;
} lw_Notes;

lw_Notes lw_no_notes(void)
{
    lw_Notes notes = {(int4)(0), (int4)(0), (float4)(0.0f), 0, 0};
    return notes;
}

// Whether a storage of one channel would give another pixel back. Equal lanes are mostly seen by the compiler.
int lw_has_colour(float4 c, int storage)
{
    uint4 kept = as_uint4(c);
    if ((storage & 7) <= LW_UINT16) {
        float highest = (storage & 7) == LW_UINT8 ? 255.0f : 65535.0f;
        kept = (uint4)(lw_to_code(c.x, highest), lw_to_code(c.y, highest), lw_to_code(c.z, highest), 0u);
    }
    return (kept.x != kept.y) | (kept.x != kept.z) | (c.w != 1.0f);
}

// Stores a pixel, and notes what that loses.
void lw_store_noting(lw_Notes* notes, __global void* pixels, int storage, int index, float4 c, int bit)
{
    notes->lostColour |= storage >= LW_GREY && lw_has_colour(c, storage) ? bit : 0;
#ifdef LW_MUST_STAY_GREY
    notes->lostColour |= lw_has_colour((float4)(c.xyz, 1.0f), storage) ? bit : 0;
#endif
#if LW_MEETS_COUNTS
    if ((storage & 7) >= LW_INT32) {
        int4 n = select(lw_to_counts(c, storage), notes->counts, c == notes->floats);
        notes->lostFractions |= any(lw_from_counts(n, storage) != c);
        lw_store_counts(pixels, storage, index, n);
        return;
    }
#endif
    lw_store(pixels, storage, index, c);
}

// `verdict` is laid out as the host's Verdict.
void lw_report_losses(lw_Notes* notes, __global int* verdict)
{
    // Reading first spares a picture that is all colour from an atomic for each pixel.
    if (notes->lostColour != 0 && (notes->lostColour & ~verdict[0]) != 0)
        atomic_or(verdict, notes->lostColour);
    if (notes->lostFractions != 0 && verdict[1] == 0)
        atomic_or(verdict + 1, 1);
}

#ifdef LW_GUARDS_REACH
// How far pixel `i` lies before and after the part of a stored stretch that is right.
int2 lw_missed_along(int i, int first, int stored, int length, int edge, int2 wrong)
{
    int place = lw_fold(i, 0, length, length, edge) - first;
    if (edge == LW_WRAP) {
        place += place < 0 ? length : 0;
        place -= place - stored >= length - place ? length : 0;
    }
    return (int2)(wrong.x - place, place - (stored - 1 - wrong.y));
}

// `block` is the left, top, width and height of the pixels that may depend on this work-item's reads. Those
// of a pass whose pixels later ones read become part of the rim of its window that is not right.
void lw_distrust(lw_Notes* notes, int4 block, int4 window, int2 extent, __global int* wrong)
{
    int4 missed = notes->missed;
    if ((missed.x | missed.y | missed.z | missed.w) == 0)
        return;
    // A window that wraps meets a block also one image further on.
    for (int turn = 0; turn < 4; ++turn) {
        int2 first = block.xy - window.xy + (int2)(turn & 1, turn >> 1) * extent;
        int2 end = first + block.zw;
        if (end.x <= 0 || end.y <= 0 || first.x >= window.z || first.y >= window.w)
            continue;
        if (missed.x > 0)
            atomic_max(wrong, end.x);
        if (missed.y > 0)
            atomic_max(wrong + 1, end.y);
        if (missed.z > 0)
            atomic_max(wrong + 2, window.z - first.x);
        if (missed.w > 0)
            atomic_max(wrong + 3, window.w - first.y);
    }
}

// The same for a pass whose work is `wanted` as it is.
void lw_report_misses(lw_Notes* notes, int4 block, int4 wanted, __global int* verdict)
{
    int2 missed = max(notes->missed.xy, notes->missed.zw);
    int2 first = block.xy - wanted.xy;
    int2 end = first + block.zw;
    if ((missed.x | missed.y) == 0 || end.x <= 0 || end.y <= 0 || first.x >= wanted.z || first.y >= wanted.w)
        return;
    atomic_max(verdict + 2, missed.x);
    atomic_max(verdict + 3, missed.y);
}
#endif
