# A cube with hazards for pips. The basket is on the far face: go by the one, or risk the five.
format: 1
name: Loaded Die
about: Six level faces, and every pip is a pit.
theme: moons
par: 4
medal: {strokes: 3, seconds: 40}

planets:
  - {name: die, radius: 20, roundness: 0.15, resolution: 49, gravity: 9}
  - {radius: 14, roundness: 0.15, above: {lat: 18, lon: 75}, gap: 45, resolution: 21, surface: sand}
  - {radius: 45, above: {lat: -25, lon: 150}, gap: 150, resolution: 24, surface: ice, hills: {height: 3}}

tee: {lat: 0, lon: -12, facing: 90}
basket: {lat: 0, lon: 180}

patches:
  - {surface: ice, lat: 90, lon: 0, radius: 13}
  - {surface: sand, lat: 0, lon: 270, radius: 13}
  - {surface: rock, lat: -90, lon: 0, radius: 13}

water:
  # Two, round the tee.
  - &pip {shape: pond, lat: 20, lon: -26, radius: 2.4, depth: 1, hazard: true}
  - {<<: *pip, lat: -16, lon: 20}
  # Five, to the east.
  - {<<: *pip, name: middle pip, lat: 0, lon: 90, radius: 3.4}
  - {<<: *pip, lat: 24, lon: 64}
  - {<<: *pip, lat: 24, lon: 116}
  - {<<: *pip, lat: -24, lon: 64}
  - {<<: *pip, lat: -24, lon: 116}
  # Four, round the basket.
  - {<<: *pip, lat: 24, lon: 154}
  - {<<: *pip, lat: 24, lon: 206}
  - {<<: *pip, lat: -24, lon: 154}
  - {<<: *pip, lat: -24, lon: 206}
  # Three, on the ice.
  - {<<: *pip, lat: 90, lon: 0, radius: 3.4}
  - {<<: *pip, lat: 55, lon: 45}
  - {<<: *pip, lat: 55, lon: 225}
  # One, which is only water.
  - {name: ace, shape: pond, lat: 0, lon: 270, radius: 6, depth: 3}

platforms:
  - {lat: 0, lon: 152, facing: 90, size: [9, 1, 3], move: {rise: 3, seconds: 1.5}}
  - {name: tumbler, lat: -90, lon: 0, lift: 1.4, size: [3, 12, 0.5], move: {spin: 40}}
  - {name: high roller, shape: cylinder, lat: -90, lon: 0, radius: 1.2, height: 3.6}

trees:
  - {lat: 22, lon: 28, height: 4.5}
  - {lat: 27, lon: 18, height: 3}

scatter:
  - {what: tree, lat: -90, lon: 0, radius: 17, count: 6, height: 3.5, seed: 1}
  - {what: rock, count: 14, height: 0.8, seed: 2}

stars:
  - {from: ace}
  - {on: high roller}
  - {lat: 90, lon: 0, altitude: 1.4}

hints:
  - {lat: 0, lon: -12, radius: 4, text: The disc follows the ground round the edges. The way west has fewer pips.}
