// Joins each joint's transform to those above it. Every round reaches LINKS times as far up as the one before.

uniform int placing; // the round

const int LINKS = 16; // As in poser.ts.

void main() {
  int joint = ownJoint();
  ivec2 first = firstTexel(ownSlot());
  Transform own = stored(first, joint);
  for (int link = 1; link < LINKS; link++) {
    joint = ancestor(joint, placing);
    if (joint < 0) break;
    own = carried(stored(first, joint), own);
  }
  store(own);
}
