#version 330 core

// Where the frame lies, as left, top, right and bottom in clip space.
uniform vec4 bounds;
uniform vec2 frameSize;

out vec2 framePixel;

void main()
{
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    framePixel = corner * frameSize;
    gl_Position = vec4(mix(bounds.xy, bounds.zw, corner), 0.0, 1.0);
}
