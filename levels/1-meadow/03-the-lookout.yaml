# A hill in two tiers. Play to its foot and lob twice, or throw from the top of a jump, which just
# reaches the terrace.
format: 1
name: The Lookout
about: Throw high, then find your own way up.
theme: meadow
par: 5
medal: {strokes: 3, seconds: 35}
bag: [putter, midrange]

planets:
  - {name: home, radius: 75, hills: {height: 3.5, size: 34, seed: 5}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {from: summit, bearing: 90, distance: 1}

terrain:
  - {shape: plateau, lat: 0, lon: 8, radius: 22, edge: 10, altitude: 1}
  - {shape: plateau, lat: 0, lon: 58, radius: 42, edge: 8, altitude: 1}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 8, altitude: 5.3}
  - {name: terrace, shape: plateau, lat: 0, lon: 64, radius: 22, edge: 2.5, altitude: 8.5}
  - {name: summit, shape: plateau, lat: 0, lon: 70, radius: 10.5, edge: 2.5, altitude: 17.5}

water:
  - {shape: sea, altitude: 0}
  - {name: pool, shape: pond, lat: 7, lon: 17, radius: 6, depth: 3}

platforms:
  # A stair of ledges to the terrace.
  - &ledge {from: terrace, bearing: 255, facing: 255, distance: 25, altitude: 0, size: [4.5, 6, 2.5], surface: grass}
  - {<<: *ledge, bearing: 242, facing: 242, size: [4.5, 6, 4]}
  - {<<: *ledge, bearing: 229, facing: 229, size: [4.5, 6, 5.5]}
  - {<<: *ledge, bearing: 216, facing: 216, size: [4.5, 6, 7]}
  - {<<: *ledge, bearing: 203, facing: 203, size: [4.5, 6, 8.3]}
  # Posts round the summit.
  - &post {shape: cylinder, from: summit, bearing: 240, distance: 14, altitude: 8, radius: 2.1, height: 2, surface: grass}
  - {<<: *post, bearing: 260, height: 3.5}
  - {<<: *post, bearing: 280, height: 5}
  - {<<: *post, bearing: 300, height: 6.5}
  - {<<: *post, bearing: 320, distance: 13.5, height: 8}
  - {<<: *post, bearing: 341, distance: 13, height: 9.3}
  - {name: perch, shape: cylinder, from: summit, bearing: 180, distance: 15.5, radius: 1.5, height: 8}
  # The watchtower, which shows from the tee.
  - {name: tower, shape: cylinder, from: terrace, bearing: 305, distance: 18.5, radius: 1.5, height: 12}
  - {name: deck, shape: cylinder, on: tower, radius: 2.6, height: 0.7, surface: sand}

pads:
  - {kind: bounce, from: terrace, bearing: 285, distance: 26.5, radius: 1.5, height: 10.5}
  - {kind: bounce, from: terrace, bearing: 90, distance: 27, radius: 1.5, height: 10.5} # for a long miss
  - {kind: bounce, from: tower, bearing: 110, distance: 5.5, height: 15}

trees:
  - {lat: -6, lon: 6, height: 5}
  - {from: summit, bearing: 50, distance: 8.5, height: 5}
  - {from: terrace, bearing: 332, distance: 19.5, height: 5}
  - {from: terrace, bearing: 350, distance: 19.5, height: 6}
  - {from: terrace, bearing: 225, distance: 19.5, height: 5}

scatter:
  - {what: tree, lat: -16, lon: 22, radius: 14, count: 14, seed: 2}
  - {what: tree, lat: 19, lon: 30, radius: 13, count: 12, seed: 6}
  - {what: tree, lat: 0, lon: 226, radius: 155, count: 150, seed: 3}
  - {what: rock, from: terrace, radius: 36, count: 14, seed: 4}
  - {what: rock, count: 30, seed: 5}

stars:
  - {on: deck}
  - {on: perch}
  - {from: pool}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "{jump} A throw from the top of a jump can reach the terrace. Pitch it up a little."}
  - {lat: -2, lon: 41, radius: 9, text: "{aim} Aim, and pitch the throw steeply up. Follow it by the ledges or the spring."}
