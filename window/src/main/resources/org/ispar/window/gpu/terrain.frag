// A layer is packed as GroundTextures says; 0 is none.
uniform sampler2DArray images;

in vec3 place;
in vec3 facing;
in vec4 onMap;
flat in ivec3 lower;
flat in ivec3 upper;

out vec4 pixel;

// Waves whose counts are whole meet their neighbours at a landblock's edge.
float wave(vec2 counts, float phase) {
    return sin(dot(onMap.zw, counts) * (6.2831853 / 192.0) + phase);
}

// The fourth value is 1 for water.
vec4 cover(int layer) {
    vec2 uv = vec2(onMap.x, 1.0 - onMap.y) * float(layer >> 7 & 63);
    return vec4(texture(images, vec3(uv, float(layer & 127))).rgb, float(layer >> 22 & 1));
}

float mask(int layer) {
    // With antialiasing, a fragment at a cell's edge is shaded from a point outside the cell.
    vec2 at = clamp(onMap.xy, 0.0, 1.0) - 0.5;
    int turns = layer >> 20 & 3;
    at = (turns & 1) == 0 ? at : vec2(at.y, -at.x);
    at = (turns & 2) == 0 ? at : -at;
    // Short of the edge, where the image would wrap round.
    vec2 uv = 0.5 + vec2(at.x, -at.y) * (1.0 - 1.0 / float(textureSize(images, 0).x));
    return textureLod(images, vec3(uv, float(layer >> 13 & 127)), 0.0).r;
}

vec3 water(vec3 color, float lit) {
    float time = eye.w;
    vec2 ripple = vec2(wave(vec2(61, 23), 1.3 * time) + wave(vec2(-97, 131), 2.1 * time),
                       wave(vec2(-29, 71), 1.7 * time) + wave(vec2(149, 83), -1.9 * time));
    vec3 towardsEye = eye.xyz - place;
    float metres = length(towardsEye);
    towardsEye /= metres;
    vec3 normal = normalize(vec3(ripple * (0.05 / (1.0 + 0.02 * metres)), 1.0));
    float grazing = 1.0 - max(dot(normal, towardsEye), 0.0);
    float glint = pow(max(dot(normal, normalize(towardsEye + towardsSun.xyz)), 0.0), 220.0);
    return mix(color, fog.rgb * 0.92, 0.05 + 0.55 * pow(grazing, 4.0)) + sun.rgb * (1.4 * glint * lit);
}

void main() {
    // Layers are packed from the bottom with no gaps, so the loop ends at the first that is none.
    vec4 ground = cover(lower.x);
    ivec4 next = ivec4(lower.yz, upper.xy);
    int last = upper.z;
    while (next.x != 0) {
        ground = mix(cover(next.x), ground, mask(next.x));
        next = ivec4(next.yzw, last);
        last = 0;
    }
    // Broad patches, so that a field doesn't show its tiles.
    float patches = wave(vec2(5, 2), 2.0 * wave(vec2(-2, 7), 0.0)) * wave(vec2(-3, 4), 1.0);
    vec3 normal = normalize(facing);
    float lit = sunshine(place, normal);
    vec3 color = ground.rgb * (1.0 + patches * vec3(0.08, 0.055, 0.02))
            * min(groundAmbient.rgb + sunAndLamps(place, normal, lit), 1.0);
    if (ground.a > 0.0) {
        color = mix(color, water(color, lit), ground.a);
    }
    pixel = vec4(mix(color, fog.rgb, haze(place)), 1.0);
}
