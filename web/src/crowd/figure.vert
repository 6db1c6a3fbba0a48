attribute vec4 joints;
attribute vec4 weights;
attribute float material;
attribute vec3 shade;   // its square root
attribute vec3 mapping; // u, v and the texture's layer, or -1

attribute vec4 place; // x, y, z and the scale
attribute vec4 turn;
attribute vec4 role;  // the slot of the pose, the first of the look's colours, and the size in CSS pixels

uniform sampler2D colours;
uniform float neck;
uniform float glow;

varying vec3 spot;
varying vec3 facing;
varying vec3 paint;
varying vec4 tint; // a colour, and how much of the paint it covers
#ifdef TEXTURED
varying vec3 texel;
#endif

void main() {
  ivec2 first = firstTexel(int(role.x));
  vec3 point = vec3(0.0), outwards = vec3(0.0);
  for (int k = 0; k < 4; k++) {
    if (weights[k] == 0.0) break;
    Transform bone = stored(first, int(joints[k]));
    point += weights[k] * (bone.spot + turned(bone.turn, position));
    outwards += weights[k] * turned(bone.turn, normal);
  }
  spot = place.xyz + place.w * turned(turn, point / dot(weights, vec4(1.0)));
  facing = turned(turn, outwards);

  vec3 own = shade * shade;
  #ifdef TEXTURED
  texel = mapping;
  if (mapping.z >= 0.0) own = vec3(1.0);
  #endif
  paint = cell(colours, int(role.y) + 1 + int(material)).rgb * own + glow;
  // From straight above a person is mostly hair, and anyone small is a dot. The group must still show.
  float plan = smoothstep(0.97, 0.999, viewMatrix[2][2]);
  float covered = position.z > neck ? 1.0 : 1.0 - smoothstep(15.0, 40.0, role.z);
  tint = vec4(cell(colours, int(role.y)).rgb + glow, 0.9 * plan * covered);
  gl_Position = projectionMatrix * viewMatrix * vec4(spot, 1.0);
}
