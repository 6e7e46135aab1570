# Two sea walls, each with a slot at the waterline. A skip through a slot reaches the next island in
# one throw. The way round the end, by a sandbar, takes two.
format: 1
name: Ducks and Drakes
about: A flat, fast disc skips under the walls.
theme: lagoon
par: 4
medal: {strokes: 3, seconds: 40}
bag: [putter, midrange]

planets:
  - {name: reef, radius: 80, surface: sand, hills: {height: 4, size: 36, seed: 3}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 69}

terrain:
  - {shape: plateau, lat: 0, lon: 34, radius: 62, edge: 14, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: -3, radius: 7, edge: 7, altitude: 1.9}
  - {name: first bar, shape: plateau, lat: 22, lon: 17, radius: 8, edge: 8, altitude: 2}
  - {name: halfway, shape: plateau, lat: 0, lon: 34, radius: 6.5, edge: 8, altitude: 1.9}
  - {name: second bar, shape: plateau, lat: -22, lon: 50, radius: 8, edge: 8, altitude: 2}
  - {shape: plateau, lat: 0, lon: 70, radius: 11, edge: 9, altitude: 2}
  - {shape: mound, lat: -2, lon: 78, radius: 10, height: 3}
  - {shape: mound, lat: 2, lon: -9, radius: 8, height: 2}

patches:
  - {surface: grass, lat: -1, lon: 73, radius: 11}
  - {surface: grass, lat: 1, lon: -6, radius: 7}
  - {surface: grass, from: halfway, radius: 4}

water:
  - {shape: sea, altitude: 1.5}

platforms:
  - &wall {lat: 0, lon: 17, altitude: 3.4, facing: 90, size: [36, 1.6, 10]}
  - {<<: *wall, lon: 48}
  - &pier {shape: cylinder, name: north pier, lat: 12.3, lon: 17, altitude: -2, radius: 1.9, height: 16.6}
  - {<<: *pier, name: south pier, lat: -12.3}
  - {<<: *pier, name: far north pier, lon: 48}
  - {<<: *pier, name: far south pier, lat: -12.3, lon: 48}
  # Rafts, for those who would rather hop than swim.
  - &raft {lat: 6.5, lon: 3, altitude: 1.3, facing: 45, size: [3, 3, 0.6], surface: sand}
  - {<<: *raft, lat: 10, lon: 5.5}
  - {<<: *raft, lat: 13.5, lon: 8}
  - {<<: *raft, lat: 17, lon: 10}
  - {<<: *raft, lat: 16, lon: 24}
  - {<<: *raft, lat: 12.5, lon: 27}
  - {<<: *raft, lat: 8.5, lon: 29.5}
  - {<<: *raft, lat: -8.5, lon: 38}
  - {<<: *raft, lat: -12.5, lon: 40}
  - {<<: *raft, lat: -16.5, lon: 42.5}
  - {<<: *raft, lat: -16.5, lon: 57}
  - {<<: *raft, lat: -13, lon: 60}
  - {<<: *raft, lat: -9.5, lon: 62.5}
  - {<<: *raft, name: far raft, lat: -13, lon: 26}
  - {<<: *raft, name: last raft, lat: 13, lon: 57}

pads:
  - {on: far raft, radius: 1, target: south pier}
  - {on: last raft, radius: 1, target: far north pier}

trees:
  - {lat: -4.5, lon: 0, height: 5}
  - {from: halfway, bearing: 20, distance: 6, height: 6}
  - {from: halfway, bearing: 205, distance: 6, height: 5}

scatter:
  - {what: tree, lat: -2, lon: 78, radius: 8, count: 6, seed: 1}
  - {what: tree, lat: 2, lon: -9, radius: 6, count: 3, seed: 2}
  - {what: tree, lat: 26, lon: 17, radius: 4, count: 2, seed: 5}
  - {what: tree, lat: -26, lon: 50, radius: 4, count: 2, seed: 6}
  - {what: tree, lat: 0, lon: 214, radius: 185, count: 100, seed: 3}
  - {what: rock, count: 40, seed: 4}

stars:
  - {lat: 0, lon: 48}
  - {on: north pier}
  - {from: second bar, lift: 1.6}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "Throw hard and level, a little downwards, and the disc skips."}
