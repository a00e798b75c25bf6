layout(location = 0) in vec3 point;
layout(location = 1) in vec3 pointNormal;
layout(location = 2) in vec2 pointInCell;
layout(location = 3) in vec3 lowerLayers;
layout(location = 4) in vec3 upperLayers;

uniform vec2 corner;

out vec3 place;
out vec3 facing;
out vec4 onMap; // the share of its cell; metres in its landblock
flat out ivec3 lower;
flat out ivec3 upper;

void main() {
    place = point + vec3(corner, 0.0);
    facing = pointNormal;
    onMap = vec4(pointInCell, point.xy);
    lower = ivec3(lowerLayers);
    upper = ivec3(upperLayers);
    gl_Position = viewProjection * vec4(place, 1.0);
}
