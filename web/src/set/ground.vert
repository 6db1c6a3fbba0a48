uniform vec2 gridShift;

varying vec2 metres;

void main() {
  metres = position.xy + gridShift;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
