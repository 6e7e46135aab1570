# Throw, run after it, throw again. Any drive clears the channel, and a full one leaves a putt.
format: 1
name: First Flight
about: Throw over the horizon, then run after it.
theme: meadow
par: 3
medal: {strokes: 2, seconds: 25}
bag: [putter, midrange, driver]

planets:
  - {name: home, radius: 60, hills: {height: 4, size: 42, seed: 11}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 1, lon: 96}

# Landforms are laid in order, each over those before it.
terrain:
  - {shape: plateau, lat: 0, lon: 22, radius: 20, edge: 12, altitude: -1.8} # the channel
  - {shape: plateau, lat: 0, lon: -6, radius: 14, edge: 7, altitude: 1}
  - {shape: plateau, lat: 0, lon: -3, radius: 5.5, edge: 7, altitude: 3.8}
  - {shape: plateau, lat: 0, lon: 58, radius: 24, edge: 7, altitude: 0.9}
  - {shape: plateau, lat: 0, lon: 92, radius: 25, edge: 8, altitude: 0.9}
  - {shape: mound, lat: 21, lon: 44, radius: 13, height: 4.5}
  - {shape: mound, lat: -19, lon: 80, radius: 11, height: 3}
  - {shape: mound, lat: 1, lon: 111, radius: 12, height: 3.5} # stops a long approach

patches:
  - {surface: sand, lat: 11, lon: 84, radius: 5}
  - {surface: sand, lat: -10, lon: 95, radius: 4}

water:
  - {shape: sea, altitude: 0}
  - {shape: pond, lat: 15, lon: 66, radius: 5, depth: 1.5}

platforms:
  # Stones over the channel, for dry feet.
  - &stone {shape: cylinder, lat: -0.6, lon: 14.5, altitude: -2, radius: 1.7, height: 2.6}
  - {<<: *stone, lat: 0.8, lon: 19.5, height: 2.8}
  - {<<: *stone, lat: -0.6, lon: 24.5, height: 2.8}
  - {<<: *stone, lat: 0.6, lon: 29.5}
  # Steps to a star.
  - {lat: -7, lon: 44, facing: 20, size: [3, 3, 1.2], surface: grass}
  - {lat: -9, lon: 48.5, facing: 35, size: [3, 3, 2.5], surface: grass}
  - {name: top step, lat: -12.5, lon: 52, facing: 50, size: [3, 3, 3.8], surface: grass}

trees:
  - {lat: 8, lon: 4, height: 6}
  - {lat: -9, lon: 5, height: 5}
  - {lat: -16, lon: 41, height: 7}
  - {lat: -17, lon: 62, height: 6}
  - {lat: 13, lon: 104, height: 7}
  - {lat: 6, lon: 112, height: 5}
  - {lat: -7, lon: 109, height: 6}

scatter:
  - {what: tree, lat: 22, lon: 46, radius: 12, count: 11, seed: 2}
  - {what: tree, lat: -21, lon: 80, radius: 9, count: 7, seed: 5}
  - {what: tree, lat: 24, lon: 86, radius: 9, count: 6, seed: 6}
  - {what: tree, lat: 0, lon: 234, radius: 124, count: 130, seed: 3}
  - {what: rock, count: 55, seed: 4}

stars:
  - {lat: 0, lon: 22, altitude: 2}
  - {lat: 11, lon: 22}
  - {on: top step}

hints:
  - {lat: 3, lon: 9, radius: 5, text: "{jump} Water slows you down. Hop across the stones."}

# Scatter keeps clear of markers.
markers:
  - {name: fairway, lat: 0, lon: 62}
  - {name: landing, lat: 0, lon: 80}
