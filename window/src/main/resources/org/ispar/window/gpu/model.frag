uniform sampler2DArray images;

in vec3 place;
in vec3 facing;
in vec2 uv;
flat in vec4 surface; // layer, opacity, luminosity, diffuse
flat in vec3 extras;  // indoors, highlight, untiled

out vec4 pixel;

void main() {
#ifndef SHADOW
    // An image that doesn't repeat must not show its far edge along the near one.
    vec2 margin = 0.5 / vec2(textureSize(images, 0).xy);
    vec4 texel = texture(images, vec3(extras.z > 0.5 ? clamp(uv, margin, 1.0 - margin) : uv, surface.x));
#endif
#if defined(CUT_OUT) || defined(CUT_OUT_SHADOW) || defined(BLENDED_CUT_OUT)
    if (texel.a < 0.45) {
        discard;
    }
#endif
#if defined(SHADOW) || defined(CUT_OUT_SHADOW)
    pixel = vec4(1.0);
#elif defined(SKY)
    vec3 light = ambient.rgb + sun.rgb * (surface.w * max(dot(normalize(facing), towardsSun.xyz), 0.0));
    float opacity = texel.a * surface.y;
    pixel = vec4(texel.rgb * min(surface.z + light, 1.0) * opacity, opacity);
#else
    vec3 normal = normalize(facing);
    vec3 light = extras.x > 0.5
            ? roomAmbient.rgb + surface.w * roomLight(place, normal)
            : ambient.rgb + surface.w * sunAndLamps(place, normal, sunshine(place, normal));
    light = min(light + surface.z, 1.0);
    float rim = 1.0 - abs(dot(normal, normalize(eye.xyz - place)));
    vec3 color = texel.rgb * light + extras.y * (0.06 + 0.3 * rim * rim) * vec3(1.0, 0.85, 0.5);
#if defined(BLENDED) || defined(BLENDED_CUT_OUT)
    // It fades out rather than taking the fog's colour, which is right for added light too.
    float opacity = texel.a * surface.y * (1.0 - haze(place));
    pixel = vec4(color * opacity, opacity);
#else
    pixel = vec4(mix(color, fog.rgb, haze(place)), 1.0);
#endif
#endif
}
