attribute vec4 place; // x, y, the floor's height, and the heading in radians
attribute vec4 shape; // the floor's slope along x and y, the body's radius, and the darkness
attribute vec4 look;  // the group's colour, and whether the body's circle is marked

varying vec2 body; // In body radii, with +X ahead.
varying vec4 mark;
varying float darkness;

const float REACH = 2.3;  // As in shadows.ts.
const float LIFT = 0.012; // metres: clear of a floor that has depth

void main() {
  body = REACH * position.xy;
  // The mark fades in as the camera comes to look straight down.
  mark = vec4(0.6 * look.rgb, look.w * smoothstep(0.97, 0.999, viewMatrix[2][2]));
  darkness = shape.w;
  vec2 ahead = vec2(cos(place.w), sin(place.w));
  vec2 spot = shape.z * (body.x * ahead + body.y * vec2(-ahead.y, ahead.x));
  gl_Position = projectionMatrix * viewMatrix * vec4(place.xy + spot, place.z + dot(shape.xy, spot) + LIFT, 1.0);
}
