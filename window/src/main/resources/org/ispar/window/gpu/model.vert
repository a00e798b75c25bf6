layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerNormal;
layout(location = 2) in vec2 cornerUv;
layout(location = 3) in vec4 rowX;
layout(location = 4) in vec4 rowY;
layout(location = 5) in vec4 rowZ;
layout(location = 6) in vec4 instanceSurface; // layer, opacity, luminosity, diffuse
layout(location = 7) in vec4 instanceExtras;  // scroll u and v; 1 if indoors, plus 2 if untiled; highlight

out vec3 place;
out vec3 facing;
out vec2 uv;
flat out vec4 surface;
flat out vec3 extras;

void main() {
    vec4 point = vec4(corner, 1.0);
    place = vec3(dot(rowX, point), dot(rowY, point), dot(rowZ, point));
    facing = vec3(dot(rowX.xyz, cornerNormal), dot(rowY.xyz, cornerNormal), dot(rowZ.xyz, cornerNormal));
    uv = cornerUv + instanceExtras.xy;
    surface = instanceSurface;
    extras = vec3(mod(instanceExtras.z, 2.0), instanceExtras.w, floor(instanceExtras.z / 2.0));
#if defined(SHADOW) || defined(CUT_OUT_SHADOW)
    gl_Position = sunView * vec4(place, 1.0);
#else
    gl_Position = viewProjection * vec4(place, 1.0);
#endif
}
