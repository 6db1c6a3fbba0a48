varying vec2 offset;

void main() {
  gl_FragColor = vec4(0.0, 0.0, 0.0, 0.5 * (1.0 - smoothstep(0.1, 1.0, length(offset))));
}
