uniform vec3 sun;

varying vec3 spot;
varying vec3 facing;
varying vec3 paint;
varying vec4 tint;
#ifdef TEXTURED
uniform highp sampler2DArray layers;
varying vec3 texel;
#endif

const vec3 SUNLIGHT = vec3(0.74, 0.69, 0.61), SKY = vec3(0.5, 0.53, 0.6), BOUNCE = vec3(0.24, 0.23, 0.23);
const vec3 RIM = vec3(0.02, 0.024, 0.032);

void main() {
  vec3 colour = paint;
  #ifdef TEXTURED
  colour *= mix(vec3(1.0), texture(layers, texel).rgb, step(-0.5, texel.z));
  #endif
  vec3 outwards = normalize(facing);
  float towards = clamp(dot(outwards, normalize(cameraPosition - spot)), 0.0, 1.0);
  // A lamp at the eye shapes the side that the sun misses, and a rim parts dark clothes from the dark floor.
  vec3 light = mix(BOUNCE, SKY, 0.5 + 0.5 * outwards.z) + SUNLIGHT * max(0.0, dot(outwards, sun)) + 0.24 * towards;
  gl_FragColor = vec4(mix(colour, tint.rgb, tint.a) * light + RIM * (1.0 - towards) * (1.0 - towards), 1.0);
  #include <colorspace_fragment>
}
