# The green is a sea stack, with no way up until the button on the lighthouse floods the world.
# A disc left on the flats then floats, for a weak throw. One on the barge rises dry, and close.
format: 1
name: High Tide
about: Raise the whole sea, and rise with it.
theme: lagoon
par: 6
medal: {strokes: 4, seconds: 65}
bag: [putter, midrange]

planets:
  - {name: reef, radius: 70, surface: sand, hills: {height: 3.5, size: 30, seed: 71}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 122}

terrain:
  - {shape: plateau, lat: 0, lon: 105, radius: 40, edge: 10, altitude: -2}
  - {shape: plateau, lat: 0, lon: 20, radius: 24, edge: 10, altitude: 0.6} # the flats, dry at first
  - {shape: plateau, lat: 0, lon: 52, radius: 24, edge: 8, altitude: 0.6}
  - {shape: plateau, lat: 0, lon: -3, radius: 6, edge: 18, altitude: 11.6}
  - {name: stack, shape: plateau, lat: 0, lon: 123, radius: 13, edge: 2.5, altitude: 11.8}
  # Hills that the tide makes islands of.
  - {shape: mound, lat: 36, lon: 40, radius: 20, height: 15}
  - {shape: mound, lat: -36, lon: 70, radius: 18, height: 15}
  - {shape: mound, lat: 10, lon: 190, radius: 28, height: 16}
  - {shape: mound, lat: -20, lon: 270, radius: 32, height: 17}

patches:
  - {surface: grass, lat: 0, lon: -2, radius: 9}
  - {surface: grass, from: stack, radius: 13}
  - {surface: grass, lat: 36, lon: 40, radius: 9}
  - {surface: grass, lat: -36, lon: 70, radius: 8}
  - {surface: grass, lat: 10, lon: 190, radius: 14}
  - {surface: grass, lat: -20, lon: 270, radius: 16}
  - {surface: rock, lat: 8, lon: 28, radius: 7}
  - {surface: rock, from: lighthouse, radius: 8}

water:
  - {name: tide, shape: sea, altitude: 0, rise: 10.8}
  # Rock pools.
  - {shape: pond, lat: 8, lon: 28, altitude: 0.3, radius: 4, depth: 1.2}
  - {shape: pond, lat: -9, lon: 50, altitude: 0.3, radius: 6, depth: 1.5}

platforms:
  # The lighthouse, and the stair round it.
  - {name: lighthouse, shape: cylinder, lat: 9, lon: 62, altitude: 0, radius: 3, height: 12}
  - &tread {from: lighthouse, bearing: 250, facing: 250, distance: 4.4, altitude: 1.5, size: [3.2, 3.4, 0.5]}
  - {<<: *tread, bearing: 200, facing: 200, altitude: 3}
  - {<<: *tread, bearing: 150, facing: 150, altitude: 4.5}
  - {<<: *tread, bearing: 100, facing: 100, altitude: 6}
  - {<<: *tread, bearing: 50, facing: 50, altitude: 7.5}
  - {<<: *tread, bearing: 0, facing: 0, altitude: 9}
  - {<<: *tread, bearing: 310, facing: 310, altitude: 10.4}
  # Rafts that come up with the tide.
  - &raft {name: first raft, lat: 7, lon: 73, altitude: -0.2, size: [4.5, 4.5, 0.7], surface: sand, move: {rise: 10.8}}
  - {<<: *raft, name: second raft, lat: 4.5, lon: 83}
  - {<<: *raft, name: barge, lat: 0, lon: 93, size: [15, 16, 0.7]}
  - {<<: *raft, name: third raft, lat: 0, lon: 107.3}
  # Needles, whose tops are stepping stones at high water.
  - &needle {shape: cylinder, lat: 8.5, lon: 68, altitude: -2, radius: 1.6, height: 13.4}
  - {<<: *needle, lat: 6, lon: 78}
  - {<<: *needle, lat: 2, lon: 102.3}
  - {<<: *needle, name: needle, lat: -14, lon: 100, radius: 1.3}
  - {name: wreck, lat: -8, lon: 27, facing: 60, altitude: 2.6, size: [5, 9, 0.5], surface: sand}
  - {from: wreck, bearing: 150, distance: 2.3, facing: 60, size: [0.5, 9, 2.2], surface: sand}

switches:
  - {on: lighthouse, trigger: step, seconds: 5, target: [tide, first raft, second raft, barge, third raft]}

trees:
  - {lat: 4.5, lon: 0, height: 5}
  - {lat: -5, lon: -1, height: 6}

scatter:
  - {what: tree, lat: 7, lon: 128, radius: 5, count: 3, seed: 1}
  - {what: tree, lat: 10, lon: 190, radius: 9, count: 7, seed: 2}
  - {what: tree, lat: -20, lon: 270, radius: 11, count: 9, seed: 3}
  - {what: tree, lat: 36, lon: 40, radius: 5, count: 3, seed: 5}
  - {what: tree, lat: -36, lon: 70, radius: 5, count: 3, seed: 6}
  - {what: rock, lat: 0, lon: 38, radius: 30, count: 16, seed: 7}
  - {what: rock, count: 50, seed: 4}

stars:
  - {on: needle}
  - {from: wreck}
  - {lat: -9, lon: 107}

hints:
  - {lat: 3, lon: 54, radius: 10, text: "The lighthouse's button brings in the tide. A disc on the barge stays dry."}
