// Portal space: a twisting tunnel, which opens from its middle.
uniform vec4 state; // the share that it covers, its brightness, seconds, the screen's aspect

in vec2 onScreen;

out vec4 pixel;

void main() {
    vec2 at = onScreen * vec2(state.w, 1.0);
    float radius = length(at) + 0.001;
    float depth = 0.6 / (radius + 0.12) + 0.9 * state.z;
    float angle = atan(at.y, at.x + 0.00001) + 0.7 * depth;
    float strands = sin(5.0 * angle + 2.0 * sin(1.7 * depth)) * sin(3.0 * angle - 2.3 * depth);
    float threads = pow(0.5 + 0.5 * sin(11.0 * angle + 3.0 * strands), 6.0);
    vec3 color = mix(vec3(0.04, 0.02, 0.13), vec3(0.36, 0.16, 0.72), 0.5 + 0.5 * strands)
               + vec3(0.25, 0.35, 0.6) * (0.5 * threads);
    color = color * smoothstep(0.0, 0.5, radius) / (0.8 + 0.4 * radius * radius)
          + vec3(0.8, 0.75, 1.0) * exp(-5.0 * radius);
    float opacity = smoothstep(0.0, 1.0, radius - (1.0 - state.x) * (state.w + 2.0) + 1.0);
    pixel = vec4(color * state.y * opacity, opacity);
}
