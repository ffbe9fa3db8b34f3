// @name Local Memory
// @help A blur whose group loads each pixel once, and shares it.
// @reach RADIUS

enum { GROUP = 8, RADIUS = 4, SIDE = GROUP + 2 * RADIUS };

// @group GROUP GROUP
float4 filter(Image src, int2 p,
              __local float4 tile[SIDE][SIDE])
{
    // Together, the work-items load their group's pixels
    // and a rim around them.
    int2 own = (int2)((int)get_local_id(0),
                      (int)get_local_id(1));
    int2 corner = p - own - RADIUS;
    for (int y = own.y; y < SIDE; y += GROUP)
        for (int x = own.x; x < SIDE; x += GROUP)
            tile[y][x] =
                read_weighed(src, corner + (int2)(x, y));

    // Remove this line and press Debug to see the race.
    barrier(CLK_LOCAL_MEM_FENCE);

    float4 sum = 0.0f;
    for (int v = 0; v <= 2 * RADIUS; ++v)
        for (int u = 0; u <= 2 * RADIUS; ++u)
            sum += tile[own.y + v][own.x + u];
    float side = 2 * RADIUS + 1;
    return unweighed(sum / (side * side));
}
