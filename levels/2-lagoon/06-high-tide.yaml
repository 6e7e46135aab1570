# The green is a sea stack with no way up. The button floods the world, and lifts all that floats.
format: 1
name: High Tide
about: Raise the whole sea, and rise with it.
theme: lagoon
par: 5
medal: {strokes: 3, seconds: 60}

planets:
  - {name: reef, radius: 70, surface: sand, hills: {height: 3.5, size: 30, seed: 71}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 90}

terrain:
  - {shape: plateau, lat: 0, lon: 22, radius: 26, edge: 12, altitude: 0.6} # the flats, dry at first
  - {shape: plateau, lat: 0, lon: 76, radius: 34, edge: 10, altitude: -2}
  - {shape: plateau, lat: 0, lon: -3, radius: 6, edge: 14, altitude: 8.6}
  - {name: stack, shape: plateau, lat: 0, lon: 86, radius: 13, edge: 2, altitude: 8.5}
  - {shape: mound, lat: 40, lon: 60, radius: 18, height: 12}
  - {shape: mound, lat: -38, lon: 75, radius: 16, height: 11}
  - {shape: mound, lat: 10, lon: 170, radius: 26, height: 12}
  - {shape: mound, lat: -20, lon: 260, radius: 30, height: 13}

patches:
  - {surface: grass, lat: 0, lon: -2, radius: 9}
  - {surface: grass, from: stack, radius: 13}
  - {surface: grass, lat: 10, lon: 170, radius: 14}
  - {surface: grass, lat: -20, lon: 260, radius: 16}

water:
  - {name: tide, shape: sea, altitude: 0, rise: 7.6}

platforms:
  # The lighthouse, and the stair round it.
  - {name: lighthouse, shape: cylinder, lat: 9, lon: 38, altitude: 0, radius: 3, height: 9}
  - &tread {from: lighthouse, bearing: 250, distance: 4.4, facing: 250, altitude: 1.6, size: [2.8, 3, 0.5]}
  - {<<: *tread, bearing: 195, facing: 195, altitude: 3.1}
  - {<<: *tread, bearing: 140, facing: 140, altitude: 4.6}
  - {<<: *tread, bearing: 85, facing: 85, altitude: 6.1}
  - {<<: *tread, bearing: 30, facing: 30, altitude: 7.4}
  # Rafts that come up with the tide, and make a road.
  - &raft {name: first raft, lat: 8, lon: 46, altitude: -0.2, size: [4, 4, 0.7], surface: sand, move: {rise: 7.6}}
  - {<<: *raft, name: second raft, lat: 6, lon: 51.5}
  - {<<: *raft, name: third raft, lat: 3.5, lon: 58, size: [7, 7, 0.7]}
  - {<<: *raft, name: fourth raft, lat: 2, lon: 64.5}
  - {<<: *raft, name: fifth raft, lat: 0.5, lon: 70}
  - {name: needle, shape: cylinder, lat: -10, lon: 60, altitude: -2, radius: 1.3, height: 10.6}
  - {name: wreck, lat: -8, lon: 24, facing: 60, altitude: 2.6, size: [5, 9, 0.5], surface: sand}
  - {from: wreck, bearing: 150, distance: 2.3, facing: 60, size: [0.5, 9, 2.2], surface: sand}

switches:
  - {on: lighthouse, seconds: 5, target: [tide, first raft, second raft, third raft, fourth raft, fifth raft]}

trees:
  - {lat: 4.5, lon: 0, height: 5}
  - {lat: -5, lon: -1, height: 6}

scatter:
  - {what: tree, lat: 7, lon: 91, radius: 5, count: 3, seed: 1}
  - {what: tree, lat: 10, lon: 170, radius: 9, count: 7, seed: 2}
  - {what: tree, lat: -20, lon: 260, radius: 11, count: 9, seed: 3}
  - {what: tree, lat: 40, lon: 60, radius: 5, count: 3, seed: 5}
  - {what: rock, count: 60, seed: 4}

stars:
  - {on: needle}
  - {from: wreck}
  - {lat: -4, lon: 66}

hints:
  - {lat: 4, lon: 31, radius: 7, text: The button on the lighthouse brings in the tide.}
