// What the passes share. Each fragment is one joint of one pose.

layout(location = 0) out uvec4 turnBits;
layout(location = 1) out uvec4 spotBits;

// Two cells a joint: where it is in the bind pose and whether it is above the waist; then its ancestors.
uniform sampler2D skeleton;

int ownJoint() {
  return int(gl_FragCoord.y) % jointCount;
}

int ownSlot() {
  return int(gl_FragCoord.y) / jointCount * SLOTS_ACROSS + int(gl_FragCoord.x);
}

// In round 0 the parent, and in each later one as far up as the round before has reached. Above the root it is -1.
int ancestor(int joint, int round) {
  return int(cell(skeleton, 2 * joint + 1)[round]);
}

void store(Transform transform) {
  turnBits = floatBitsToUint(transform.turn);
  spotBits = floatBitsToUint(vec4(transform.spot, 0.0));
}
