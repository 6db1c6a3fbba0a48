attribute vec4 place;
attribute vec4 gait;

uniform vec3 sun;

varying vec2 offset;

void main() {
  offset = position.xy;
  vec2 spot = (0.48 * offset - 0.12 * sun.xy) * gait.z;
  gl_Position = projectionMatrix * viewMatrix * vec4(place.xy + spot, place.z, 1.0);
}
