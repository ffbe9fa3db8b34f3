#version 330 core

// Straight alpha. Only the top left frameSize of it is filled.
uniform sampler2D frame;
uniform vec2 frameSize;
uniform float checkSize;

in vec2 framePixel;
out vec4 color;

void main()
{
    vec4 pixel = texelFetch(frame, ivec2(min(framePixel, frameSize - 0.5)), 0);
    ivec2 check = ivec2(gl_FragCoord.xy / checkSize);
    vec3 behind = vec3(((check.x ^ check.y) & 1) == 0 ? 0.8 : 0.6);
    color = vec4(mix(behind, pixel.rgb, pixel.a), 1.0);
}
