# Throw, run after it, throw again. A full drive clears the channel; a short one is a paddle.
format: 1
name: First Flight
about: Throw over the horizon, then run after it.
theme: meadow
par: 3
medal: {strokes: 2, seconds: 30}
bag: [putter, midrange, driver]

planets:
  - {name: home, radius: 60, hills: {height: 4, size: 42, seed: 11}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 4, lon: 84}

terrain:
  - {shape: plateau, lat: 0, lon: 34, radius: 22, edge: 12, altitude: -1.8} # the channel
  - {shape: plateau, lat: 0, lon: 4, radius: 17, edge: 8, altitude: 1}
  - {shape: plateau, lat: 0, lon: 70, radius: 25, edge: 8, altitude: 0.9}
  - {shape: mound, lat: 0, lon: -2, radius: 14, height: 1.4}
  - {shape: mound, lat: 4, lon: 86, radius: 15, height: 1.2}
  - {shape: mound, lat: 22, lon: 64, radius: 12, height: 3}
  - {shape: mound, lat: -19, lon: 4, radius: 10, height: 2.4}

patches:
  - {surface: sand, lat: -9, lon: 76, radius: 4.5}

water:
  - {shape: sea, altitude: 0}

platforms:
  # Stones over the channel, for dry feet.
  - {shape: cylinder, lat: -0.5, lon: 26, altitude: -2, radius: 1.8, height: 2.6}
  - {shape: cylinder, lat: 0.5, lon: 31, altitude: -2, radius: 1.8, height: 2.7}
  - {shape: cylinder, lat: -0.5, lon: 36, altitude: -2, radius: 1.8, height: 2.7}
  - {shape: cylinder, lat: 0.5, lon: 41, altitude: -2, radius: 1.8, height: 2.6}
  # Steps to a star.
  - {lat: -12, lon: 56, facing: 20, size: [3, 3, 1.2], surface: grass}
  - {lat: -14, lon: 60.5, facing: 35, size: [3, 3, 2.5], surface: grass}
  - {name: top step, lat: -17.5, lon: 64, facing: 50, size: [3, 3, 3.8], surface: grass}

trees:
  - {lat: 9, lon: 9, height: 6}
  - {lat: -10, lon: 13, height: 5}
  - {lat: 13, lon: 92, height: 7}

scatter:
  - {what: tree, lat: 23, lon: 66, radius: 11, count: 9, seed: 2}
  - {what: tree, lat: 0, lon: 222, radius: 122, count: 90, seed: 3}
  - {what: rock, count: 40, seed: 4}

stars:
  - {lat: 9, lon: 17, lift: 1.6}
  - {lat: 13, lon: 34}
  - {on: top step}

hints:
  - {lat: 0, lon: 19, radius: 5, text: Water slows you down. Hop across the stones.}

markers:
  - {name: landing, lat: 0, lon: 58}
