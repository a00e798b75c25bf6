layout(location = 0) in vec3 corner;

void main() {
    gl_Position = viewProjection * vec4(corner, 1.0);
}
