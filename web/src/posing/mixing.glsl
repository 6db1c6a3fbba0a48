// From an agent's controls to the clips that it shows: motion/mixing.py.

uniform sampler2D controls; // Six cells a slot: data/controls.ts.
uniform sampler2D clips;    // A clip's first row, its steps and its duration.
uniform sampler2D poses;    // A row has two cells for each joint, and then for each ankle's track.
uniform int rowCells;
uniform int gaits;

const int IDLE = 0, SIT_DOWN = 1, SIT = 2, STAND_UP = 3, FLAP = 4, GLIDE = 5, FIRST_GAIT = 6;
const float HANDOVER = 0.15;
const int SAMPLES = 9;

struct Foot {
  vec3 offset;
  float yaw;
  float pitch;
};

// A clip, the share of it that has played (or below 0, minus the clock of a loop), and its weight below the waist
// and above it.
vec4 samples[SAMPLES];
vec3 shift;
Foot left, right;

void readControls(int slot) {
  vec4 a = cell(controls, 6 * slot), b = cell(controls, 6 * slot + 1), c = cell(controls, 6 * slot + 2);
  vec4 d = cell(controls, 6 * slot + 3), e = cell(controls, 6 * slot + 4), f = cell(controls, 6 * slot + 5);
  float clock = a.x, phase = a.y, gait = a.z, stepping = a.w;
  float sitting = b.x, rising = b.y, aloft = b.z, flapping = b.w;
  float action = c.x, actionPhase = c.y, acting = c.z;
  shift = vec3(c.w, d.xy);
  left = Foot(vec3(d.zw, e.x), e.y, e.z);
  right = Foot(vec3(e.w, f.xy), f.z, f.w);

  float lowering = smoothstep(0.0, HANDOVER, sitting), seated = smoothstep(1.0 - HANDOVER, 1.0, sitting);
  float standing = (1.0 - aloft) * (1.0 - lowering), changing = (1.0 - aloft) * (lowering - seated);
  int slower = min(int(gait), gaits - 2);
  float faster = gait - float(slower);
  // The legs join in an action only while they have nothing else to do.
  vec2 acted = acting * vec2(standing * (1.0 - stepping), 1.0), rest = 1.0 - acted;

  samples[0] = vec4(IDLE, -clock, rest * standing * (1.0 - stepping));
  samples[1] = vec4(FIRST_GAIT + slower, phase, rest * standing * stepping * (1.0 - faster));
  samples[2] = vec4(FIRST_GAIT + slower + 1, phase, rest * standing * stepping * faster);
  samples[3] = vec4(SIT_DOWN, sitting, rest * changing * (1.0 - rising));
  samples[4] = vec4(STAND_UP, 1.0 - sitting, rest * changing * rising);
  samples[5] = vec4(SIT, -clock, rest * (1.0 - aloft) * seated);
  samples[6] = vec4(FLAP, phase, rest * aloft * flapping);
  samples[7] = vec4(GLIDE, -clock, rest * aloft * (1.0 - flapping));
  samples[8] = vec4(action, actionPhase, acted);
}

// A joint in its parent's frame. Past the joints come the ankles' tracks, in the character's frame.
Transform blended(int item) {
  bool upper = item < jointCount && cell(skeleton, 2 * item).w > 0.0;
  vec4 turn = vec4(0.0), spot = vec4(item == 0 ? shift : vec3(0.0), 0.0);
  for (int k = 0; k < SAMPLES; k++) {
    vec4 own = samples[k];
    float weight = upper ? own.w : own.z;
    if (weight <= 0.0) continue;
    vec4 clip = cell(clips, int(own.x));
    float place = clip.y * (own.y < 0.0 ? fract(-own.y / clip.z) : own.y);
    float row = min(floor(place), clip.y - 1.0);
    int first = int(clip.x + row) * rowCells + 2 * item;
    turn += weight * mix(cell(poses, first), cell(poses, first + rowCells), place - row);
    spot += weight * mix(cell(poses, first + 1), cell(poses, first + 1 + rowCells), place - row);
  }
  return Transform(turn * inversesqrt(dot(turn, turn) + 1e-24), spot.xyz);
}
