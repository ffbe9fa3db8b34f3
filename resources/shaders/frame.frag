#version 330 core

// Straight alpha. Only the top left frameSize of it is filled.
uniform sampler2D frame;
uniform vec2 frameSize;
uniform float checkSize;
// From the frame's colours to linear sRGB.
uniform sampler3D colorTable;
uniform bool hasColorTable;

in vec2 framePixel;
out vec4 color;

vec3 throughProfile(vec3 stored)
{
    vec3 side = vec3(textureSize(colorTable, 0));
    vec3 light = clamp(texture(colorTable, (stored * (side - 1.0) + 0.5) / side).rgb, 0.0, 1.0);
    return mix(12.92 * light, 1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, light));
}

void main()
{
    vec4 pixel = texelFetch(frame, ivec2(min(framePixel, frameSize - 0.5)), 0);
    if (hasColorTable)
        pixel.rgb = throughProfile(pixel.rgb);
    ivec2 check = ivec2(gl_FragCoord.xy / checkSize);
    vec3 behind = vec3(((check.x ^ check.y) & 1) == 0 ? 0.8 : 0.6);
    color = vec4(mix(behind, pixel.rgb, pixel.a), 1.0);
}
