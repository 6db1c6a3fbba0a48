// Quaternions and rigid transforms, as in kernels/spatial.py, and the textures that hold them.

const int TABLE_WIDTH = 2048; // As in table.ts.
const int SLOTS_ACROSS = 512; // As in poser.ts.

struct Transform {
  vec4 turn;
  vec3 spot;
};

// Floats as their bits: every WebGL 2 can draw into whole numbers, but not every one into floats.
uniform highp usampler2D turns;
uniform highp usampler2D spots;
uniform int jointCount;

vec4 cell(highp sampler2D table, int index) {
  return texelFetch(table, ivec2(index & (TABLE_WIDTH - 1), index / TABLE_WIDTH), 0);
}

ivec2 firstTexel(int slot) {
  return ivec2(slot & (SLOTS_ACROSS - 1), slot / SLOTS_ACROSS * jointCount);
}

Transform stored(ivec2 first, int joint) {
  ivec2 texel = first + ivec2(0, joint);
  return Transform(uintBitsToFloat(texelFetch(turns, texel, 0)), uintBitsToFloat(texelFetch(spots, texel, 0).xyz));
}

// The turn that is b and then a.
vec4 after(vec4 a, vec4 b) {
  return vec4(a.w * b.xyz + b.w * a.xyz + cross(a.xyz, b.xyz), a.w * b.w - dot(a.xyz, b.xyz));
}

vec3 turned(vec4 turn, vec3 vector) {
  vec3 twice = 2.0 * cross(turn.xyz, vector);
  return vector + turn.w * twice + cross(turn.xyz, twice);
}

Transform carried(Transform outer, Transform inner) {
  return Transform(after(outer.turn, inner.turn), outer.spot + turned(outer.turn, inner.spot));
}
