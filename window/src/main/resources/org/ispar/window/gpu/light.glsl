// Light and fog, alike for the ground and for all that stands on it.
uniform sampler2DShadow shadows;

float sunshine(vec3 place, vec3 normal) {
    if (towardsSun.w == 0.0) {
        return 1.0;
    }
    vec3 seen = (sunView * vec4(place + normal * 0.09, 1.0)).xyz;
    float within = 1.0 - smoothstep(0.75, 0.98, length(seen.xy));
    vec3 at = seen * 0.5 + vec3(0.5, 0.5, 0.4999);
    const float blur = 0.6 / 2048.0;
    float lit = textureLod(shadows, at + vec3(blur, blur, 0.0), 0.0)
              + textureLod(shadows, at - vec3(blur, blur, 0.0), 0.0);
    return mix(1.0, 0.5 * lit, within);
}

// A lamp falls off as in retail, and gives at most its own colour.
vec3 lamplight(vec3 place, vec3 normal, int first, int count) {
    vec3 sum = vec3(0.0);
    for (int i = first; i < first + count; i++) {
        vec3 way = lamps[2 * i].xyz - place;
        float metres = max(length(way), 0.01);
        float near = max(1.0 - metres / lamps[2 * i].w, 0.0);
        float facing = max(0.5 + dot(normal, way) / metres, 0.0) / 1.5;
        float strength = lamps[2 * i + 1].a * near * facing / max(metres * metres, 1.0);
        // Retail lights only a room's few corners. For each pixel, a hard limit would show as a disc.
        sum += lamps[2 * i + 1].rgb * (strength / (1.0 + strength));
    }
    return sum / max(1.0, max(sum.r, max(sum.g, sum.b)));
}

// All but the ambient light. Retail has no shadows, so ours keep some of the sun.
vec3 sunAndLamps(vec3 place, vec3 normal, float lit) {
    return sun.rgb * (mix(0.3, 1.0, lit) * max(dot(normal, towardsSun.xyz), 0.0))
            + lamplight(place, normal, MAX_LAMPS, int(ranges.w));
}

// All but the ambient light. A room with no lamp is still lit a little, around the viewer.
vec3 roomLight(vec3 place, vec3 normal) {
    vec3 way = eye.xyz - place;
    float metres = length(way);
    float glow = max(1.0 - metres / 24.0, 0.0) * (0.1 + 0.14 * dot(normal, way) / metres);
    return glow + 0.75 * lamplight(place, normal, 0, int(ranges.z));
}

float haze(vec3 place) {
    float share = clamp((distance(place, eye.xyz) - ranges.x) / (ranges.y - ranges.x), 0.0, 1.0);
    return share * (2.0 - share);
}
