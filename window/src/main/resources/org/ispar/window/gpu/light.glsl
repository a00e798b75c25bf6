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

vec3 lamplight(vec3 place, vec3 normal, int first, int count) {
    vec3 sum = vec3(0.0);
    for (int i = first; i < first + count; i++) {
        vec3 way = lamps[2 * i].xyz - place;
        float metres = max(length(way), 0.01);
        float near = max(1.0 - metres / lamps[2 * i].w, 0.0);
        float facing = max(0.3 + 0.7 * dot(normal, way) / metres, 0.0);
        sum += lamps[2 * i + 1].rgb * (lamps[2 * i + 1].a * near * near * 1.5 * facing);
    }
    // However many lamps there are, they only approach full light.
    return sum / (1.0 + 0.9 * max(sum.r, max(sum.g, sum.b)));
}

// The sky is cool and the light that the ground throws back is warm, which gives shade its form.
vec3 openAir(vec3 place, vec3 normal, float lit) {
    vec3 around = mix(vec3(0.86, 0.80, 0.72), vec3(0.90, 0.97, 1.10), 0.5 + 0.5 * normal.z);
    return ambient.rgb * around
         + sun.rgb * (1.05 * lit * max(dot(normal, towardsSun.xyz), 0.0))
         + lamplight(place, normal, MAX_LAMPS, int(ranges.w));
}

vec3 roomLight(vec3 place, vec3 normal) {
    float form = 0.9 + 0.16 * dot(normal, vec3(0.35, 0.6, 0.7));
    // A room with no lamp is still lit a little, around the viewer.
    vec3 way = eye.xyz - place;
    float metres = length(way);
    form += max(1.0 - metres / 18.0, 0.0) * (0.3 + 0.4 * dot(normal, way) / metres);
    return roomAmbient.rgb * form + 0.85 * lamplight(place, normal, 0, int(ranges.z));
}

float haze(vec3 place) {
    float share = clamp((distance(place, eye.xyz) - ranges.x) / (ranges.y - ranges.x), 0.0, 1.0);
    return share * (2.0 - share);
}
