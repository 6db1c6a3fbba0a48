uniform vec3 floorColour;
uniform vec3 gridColour;

varying vec2 metres;

// Lines a pixel wide at whole values, which fade before they are close enough to shimmer.
float ruling(vec2 cells) {
  vec2 pixel = fwidth(cells);
  vec2 line = 1.0 - min(abs(fract(cells + 0.5) - 0.5) / pixel, 1.0);
  return max(line.x, line.y) * (1.0 - smoothstep(0.03, 0.2, max(pixel.x, pixel.y)));
}

void main() {
  gl_FragColor = vec4(mix(floorColour, gridColour, max(0.35 * ruling(metres), 0.8 * ruling(metres / 10.0))), 1.0);
  #include <colorspace_fragment>
}
