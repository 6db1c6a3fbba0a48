# A full stand does a wave from its left end, and then applauds. The camera tracks along the front.
version: 1
duration: 16
seed: 1
ground: {rect: [0, 0, 34, 22]}
stands:
  north: {rect: [2, 12, 32, 19.2], facing: -90, aisles: 3}
groups:
  - {name: home, count: 170, spawn: {rect: [1, 1, 16, 10]}, colour: "#c8322f", goals: [{seats: north, seated: 1}]}
  - {name: away, count: 170, spawn: {rect: [18, 1, 33, 10]}, colour: "#2f5fc8", goals: [{seats: north, seated: 1}]}
cues:
  - {t: 0, action: cheer, origin: [-5, 16], speed: 4.5, duration: 2.2}
  - {t: 11, action: clap, duration: 4, rise: false}
camera:
  interpolation: smooth
  keys:
    - {t: 0, position: [13, 1, 3], target: [8, 15, 2], lens: 35}
    - {t: 10, position: [28, 0, 3.5], target: [23, 15, 2]}
    - {t: 16, position: [24, -18, 6], target: [17, 15, 2]}
