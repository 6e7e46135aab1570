# A sea wall with a slot at the waterline. Skip through it, or go round by the sandbar.
format: 1
name: Ducks and Drakes
about: A flat, fast disc skips under the wall.
theme: lagoon
par: 4
medal: {strokes: 2, seconds: 35}

planets:
  - {name: reef, radius: 80, surface: sand, hills: {height: 4, size: 36, seed: 3}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 42}

terrain:
  - {shape: plateau, lat: 0, lon: 20, radius: 52, edge: 14, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: -4, radius: 7, edge: 7, altitude: 1.9}
  - {name: bar, shape: plateau, lat: 24, lon: 18, radius: 8, edge: 8, altitude: 2}
  - {shape: plateau, lat: 0, lon: 40, radius: 13, edge: 9, altitude: 2}
  - {shape: mound, lat: -3, lon: 50, radius: 10, height: 3}
  - {shape: mound, lat: 2, lon: -10, radius: 8, height: 2}

patches:
  - {surface: grass, lat: -1, lon: 45, radius: 11}
  - {surface: grass, lat: 1, lon: -8, radius: 6}

water:
  - {shape: sea, altitude: 1.5}

platforms:
  - {name: wall, lat: 0, lon: 17, altitude: 3.7, facing: 90, size: [30, 2.5, 11]}
  - {shape: cylinder, name: north pier, lat: 11, lon: 17, altitude: -2, radius: 3, height: 18}
  - {shape: cylinder, name: south pier, lat: -11, lon: 17, altitude: -2, radius: 3, height: 18}
  # Rafts, for those who would rather hop than swim.
  - &raft {lat: 5, lon: 3, altitude: 1.3, facing: 40, size: [3, 3, 0.6], surface: sand}
  - {<<: *raft, lat: 8.5, lon: 5.5}
  - {<<: *raft, lat: 12, lon: 8}
  - {<<: *raft, lat: 15.5, lon: 11}
  - {<<: *raft, lat: 18.5, lon: 25}
  - {<<: *raft, lat: 15, lon: 28}
  - {<<: *raft, lat: 11.5, lon: 31}
  - {<<: *raft, name: far raft, lat: -16, lon: 26}

pads:
  - {on: far raft, radius: 1, target: south pier}

scatter:
  - {what: tree, lat: -3, lon: 50, radius: 8, count: 6, seed: 1}
  - {what: tree, lat: 2, lon: -9, radius: 6, count: 3, seed: 2}
  - {what: tree, lat: 27, lon: 18, radius: 4, count: 2, seed: 5}
  - {what: tree, lat: 0, lon: 200, radius: 190, count: 110, seed: 3}
  - {what: rock, count: 40, seed: 4}

stars:
  - {lat: 0, lon: 17}
  - {on: north pier}
  - {from: bar, lift: 1.6}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "Throw hard and level, a little downwards, and the disc skips."}
