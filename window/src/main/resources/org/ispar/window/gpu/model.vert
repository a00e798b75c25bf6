layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 cornerNormal;
layout(location = 2) in vec2 cornerUv;
layout(location = 3) in vec4 rowX;
layout(location = 4) in vec4 rowY;
layout(location = 5) in vec4 rowZ;
layout(location = 6) in vec4 instanceSurface; // layer, opacity, luminosity, diffuse
layout(location = 7) in vec4 instanceExtras;  // scroll u and v; 1 if indoors, plus 2 if untiled; highlight
layout(location = 8) in vec4 instanceClip;    // left, bottom, right and top of where it may be drawn

out vec3 place;
out vec3 facing;
out vec2 uv;
flat out vec4 surface;
flat out vec3 extras;

void main() {
    vec4 point = vec4(corner, 1.0);
    place = vec3(dot(rowX, point), dot(rowY, point), dot(rowZ, point));
    // Where a part is stretched unevenly, its normals are stretched the other way.
    vec3 normal = cornerNormal / (rowX.xyz * rowX.xyz + rowY.xyz * rowY.xyz + rowZ.xyz * rowZ.xyz);
    facing = vec3(dot(rowX.xyz, normal), dot(rowY.xyz, normal), dot(rowZ.xyz, normal));
    uv = cornerUv + instanceExtras.xy;
    surface = instanceSurface;
    extras = vec3(mod(instanceExtras.z, 2.0), instanceExtras.w, floor(instanceExtras.z / 2.0));
#if defined(SHADOW) || defined(CUT_OUT_SHADOW)
    gl_Position = sunView * vec4(place, 1.0);
#else
    gl_Position = viewProjection * vec4(place, 1.0);
    gl_ClipDistance[0] = gl_Position.x - instanceClip.x * gl_Position.w;
    gl_ClipDistance[1] = gl_Position.y - instanceClip.y * gl_Position.w;
    gl_ClipDistance[2] = instanceClip.z * gl_Position.w - gl_Position.x;
    gl_ClipDistance[3] = instanceClip.w * gl_Position.w - gl_Position.y;
    gl_ClipDistance[4] = gl_Position.w - ambient.w;
#endif
}
