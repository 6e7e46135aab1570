# A crosswind over a river of lava. Lay up on the bank and take the ferry, or carry the lava from further back.
format: 1
name: Windmill Ferry
about: Allow for the wind, and keep out of the lava.
theme: meadow
par: 5
medal: {strokes: 3, seconds: 55}
wind: {bearing: 170, speed: 3}

planets:
  - {name: home, radius: 80, hills: {height: 4, size: 48, seed: 8}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 100}

terrain:
  - {shape: plateau, lat: 0, lon: 40, radius: 68, edge: 10, altitude: 1.4}
  - {shape: plateau, lat: 0, lon: 98, radius: 24, edge: 10, altitude: 1.4}
  - {shape: plateau, lat: 0, lon: -2, radius: 5, edge: 11, altitude: 7}
  - {shape: mound, lat: 0, lon: 101, radius: 16, height: 1.5}

water:
  - {shape: sea, altitude: 0}
  - {name: millpond, shape: pond, lat: -7, lon: 19, radius: 7, depth: 2.5}
  - &lava {shape: pond, lat: 0, lon: 54, altitude: 0.9, radius: 18, depth: 0.8, hazard: true}
  - {<<: *lava, lat: 18, lon: 50, radius: 17}
  - {<<: *lava, lat: -18, lon: 57, radius: 17}
  - {<<: *lava, lat: 36, lon: 52, radius: 16}
  - {<<: *lava, lat: -36, lon: 54, radius: 16}

platforms:
  - {name: ferry, lat: 0, lon: 42.5, altitude: 1, facing: 90, size: [5, 5, 0.5], surface: sand,
     move: {bearing: 90, distance: 32, seconds: 4, pause: 1}}
  # The quick way over: posts, and a turning plank between them.
  - &post {shape: cylinder, lat: 8, lon: 43.5, altitude: 0, radius: 1.4, height: 1.8}
  - {<<: *post, lat: 8.5, lon: 47.3}
  - {name: plank, lat: 8.5, lon: 53.5, altitude: 1.3, size: [2, 11, 0.5], surface: sand, move: {spin: 35}}
  - {<<: *post, lat: 8.5, lon: 59.7}
  - {<<: *post, lat: 7, lon: 63.2}
  # The mill, whose sails sweep the way to the basket.
  - {name: mill, shape: cylinder, lat: 5, lon: 89, radius: 2, height: 6}
  - {from: mill, lift: 2.2, size: [0.5, 15, 2.4], surface: sand, move: {spin: -30}}
  - {from: mill, lift: 2.2, size: [15, 0.5, 2.4], surface: sand, move: {spin: -30}}
  - {name: eyrie, shape: cylinder, lat: -16, lon: 57, altitude: 0, radius: 2.4, height: 6}

pads:
  - {lat: -11, lon: 36, target: eyrie}
  - {on: eyrie, bearing: 90, distance: 1.4, radius: 0.9, target: far bank}
  - {lat: -3, lon: 72, radius: 1, target: near bank}
  - {kind: bounce, from: mill, bearing: 20, distance: 9.5, height: 10}

scatter:
  - {what: tree, lat: 14, lon: 18, radius: 12, count: 12, seed: 2}
  - {what: tree, lat: -22, lon: 16, radius: 14, count: 9, seed: 5}
  - {what: tree, lat: -19, lon: 90, radius: 13, count: 9, seed: 6}
  - {what: tree, lat: 0, lon: 230, radius: 165, count: 130, seed: 3}
  - {what: rock, count: 50, seed: 4}

stars:
  - {on: plank, lift: 0.3}
  - {on: eyrie, bearing: 270, distance: 0.5}
  - {on: mill, bearing: 20, distance: 5, lift: 2}

hints:
  - {lat: 0, lon: 0, radius: 4, text: The guideline leaves out the wind. Aim a little into it.}
  - {lat: 0, lon: 36, radius: 6, text: A disc in the lava costs a stroke. Take the ferry.}

markers:
  - {name: near bank, lat: -4, lon: 37}
  - {name: far bank, lat: -6, lon: 76}
