// Blends the clips, and bends the legs to the feet: motion/posing.py.

uniform ivec3 legs[2]; // The hip, knee and ankle of each side, or -1.

const float STRAIGHTEST = 0.9995, KNEE_AHEAD = 0.02, KNEE_FOLLOWS = 0.6;

vec3 direction(vec3 vector) {
  return vector * inversesqrt(dot(vector, vector) + 1e-24);
}

vec4 about(vec3 axis, float radians) {
  return normalize(vec4(axis * sin(0.5 * radians), cos(0.5 * radians)));
}

vec4 back(vec4 turn) {
  return vec4(-turn.xyz, turn.w);
}

vec4 between(vec3 start, vec3 end) {
  return normalize(vec4(cross(start, end), length(start) * length(end) + dot(start, end) + 1e-12));
}

// Turns a leg's three joints so that its ankle is at the target. `pelvis` is in the character's frame.
void reach(Transform pelvis, inout Transform upper, inout Transform lower, inout Transform ankle, vec3 track, Foot foot) {
  vec4 thigh = after(pelvis.turn, upper.turn), shin = after(thigh, lower.turn), sole = after(shin, ankle.turn);
  vec3 femur = turned(thigh, lower.spot), tibia = turned(shin, ankle.spot);
  float a = length(femur), b = length(tibia);

  // The whole leg swings to the target, and turns with the foot. Then it bends in its own plane.
  vec3 wanted = track + foot.offset - pelvis.spot - turned(pelvis.turn, upper.spot), way = direction(wanted);
  vec4 swing = after(about(way, -KNEE_FOLLOWS * foot.yaw), between(femur + tibia, way));
  vec3 knee = turned(swing, femur + KNEE_AHEAD * a * turned(thigh, vec3(1.0, 0.0, 0.0)));
  vec3 outwards = direction(knee - way * dot(knee, way));
  float span = min(max(dot(wanted, way), abs(a - b) + 0.05 * a), STRAIGHTEST * (a + b));
  float along = (a * a - b * b + span * span) / (2.0 * span);
  knee = way * along + outwards * sqrt(max(a * a - along * along, 0.0));

  thigh = after(between(turned(swing, femur), knee), after(swing, thigh));
  shin = after(between(turned(swing, tibia), way * span - knee), after(swing, shin));
  sole = after(after(about(vec3(0.0, 0.0, 1.0), foot.yaw), about(vec3(0.0, -1.0, 0.0), foot.pitch)), sole);
  upper.turn = after(back(pelvis.turn), thigh);
  lower.turn = after(back(thigh), shin);
  ankle.turn = after(back(shin), sole);
}

// A leg's joint needs the ankle's track, the whole leg and all above it. One loop fetches them, because each mention
// of `blended` is compiled anew, which is slow where WebGL runs in software.
Transform posed(int joint) {
  bool isLeft = any(equal(legs[0], ivec3(joint))), isRight = any(equal(legs[1], ivec3(joint)));
  ivec3 leg = isLeft ? legs[0] : legs[1];
  int track = jointCount + (isLeft ? 0 : 1);
  Transform pelvis = Transform(vec4(0.0, 0.0, 0.0, 1.0), vec3(0.0)), upper = pelvis, lower = pelvis, ankle = pelvis;
  vec3 target = vec3(0.0);
  for (int item = isLeft || isRight ? track : joint; item >= 0; item = item == track ? leg.z : ancestor(item, 0)) {
    Transform own = blended(item);
    if (!isLeft && !isRight) return own;
    if (item == track) target = own.spot;
    else if (item == leg.z) ankle = own;
    else if (item == leg.y) lower = own;
    else if (item == leg.x) upper = own;
    else pelvis = carried(own, pelvis);
  }
  Foot foot = right;
  if (isLeft) foot = left;
  reach(pelvis, upper, lower, ankle, target, foot);
  if (joint == leg.x) return upper;
  if (joint == leg.y) return lower;
  return ankle;
}

void main() {
  int joint = ownJoint(), parent = ancestor(joint, 0);
  readControls(ownSlot());
  Transform own = posed(joint);
  // Measured from the bind pose at both ends, a chain of these takes a bound vertex straight to its place.
  own.spot -= turned(own.turn, cell(skeleton, 2 * joint).xyz);
  if (parent >= 0) own.spot += cell(skeleton, 2 * parent).xyz;
  store(own);
}
