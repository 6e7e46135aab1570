# The basket is locked in a keep. A throw through the bell opens the front and can carry on inside.
# The button on the tower opens the back, which is a stroke further round.
format: 1
name: The Gatehouse
about: Ring the bell with the disc, or let yourself in at the back.
theme: meadow
par: 5
medal: {strokes: 3, seconds: 45}
bag: [putter, midrange]

planets:
  - {name: home, radius: 70, hills: {height: 4.5, size: 40, seed: 47}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {from: keep, bearing: 270, distance: 5.5}

terrain:
  - {shape: plateau, lat: 0, lon: 30, radius: 42, edge: 10, altitude: -2.2}
  - {shape: plateau, lat: 0, lon: 100, radius: 40, edge: 10, altitude: -2.2} # the moat
  - {shape: plateau, lat: 0, lon: 9, radius: 18, edge: 6, altitude: 1}
  - {shape: plateau, lat: 0, lon: 28, radius: 14, edge: 6, altitude: 1}
  - {shape: plateau, lat: 0, lon: 60, radius: 28, edge: 6, altitude: 1}
  - {name: keep, shape: plateau, lat: 0, lon: 110, radius: 15, edge: 5, altitude: 1}
  - {name: back lawn, shape: plateau, lat: 0, lon: 131, radius: 14, edge: 6, altitude: 1}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 9, altitude: 5.5}

patches:
  - {surface: rock, from: keep, radius: 12}

water:
  - {shape: sea, altitude: 0}

platforms:
  # The outer wall runs from shore to shore. The disc flies over it, and you need its gate.
  - &wall {lat: 8.3, lon: 27, facing: 90, altitude: -2.5, size: [14, 2, 7.5]}
  - {<<: *wall, lat: -8.3}
  - &bastion {shape: cylinder, lat: 3.4, lon: 27, altitude: -2.5, radius: 1.8, height: 8.8}
  - {<<: *bastion, lat: -3.4}
  - {<<: *bastion, name: bastion, lat: 14.5}
  - {<<: *bastion, lat: -14.5}
  - {shape: cylinder, lat: -5, lon: 15.5, radius: 1.6, height: 1.4}
  - {name: plinth, shape: cylinder, lat: -6.5, lon: 19, radius: 1.6, height: 2.8}
  # The keep.
  - {from: keep, bearing: 0, distance: 6, facing: 90, altitude: -1, size: [1, 23, 8.4]}
  - {from: keep, bearing: 180, distance: 6, facing: 90, altitude: -1, size: [1, 23, 8.4]}
  - {name: roof, from: keep, facing: 90, altitude: 7, size: [14.5, 25, 0.7]}
  - &turret {shape: cylinder, from: keep, bearing: 61, distance: 12.4, altitude: 0, radius: 1.8, height: 10}
  - {<<: *turret, bearing: 119}
  - {<<: *turret, bearing: 241}
  - {<<: *turret, name: turret, bearing: 299}
  - {name: bridge, lat: 0, lon: 90, facing: 90, altitude: 0.4, size: [5, 19, 0.4], surface: sand}
  - {name: belfry, shape: cylinder, lat: 0, lon: 80, radius: 1, height: 0.5}
  # The watchtower, and the lift up it.
  - {name: tower, shape: cylinder, lat: 13, lon: 70, radius: 2.6, height: 7}
  - {from: tower, bearing: 250, distance: 4.4, size: [3, 3, 0.4], facing: 250, surface: sand,
     move: {rise: 6.4, seconds: 2.5, pause: 1}}

gates:
  - {name: outer gate, lat: 0, lon: 27, facing: 90, size: [5.5, 0.6, 4]}
  - &door {name: portcullis, from: keep, bearing: 270, distance: 10.5, facing: 90, altitude: 0.5, size: [11, 0.6, 7.5]}
  - {<<: *door, name: back door, bearing: 90}

switches:
  - {on: plinth, target: outer gate}
  - {name: bell, on: belfry, facing: 270, trigger: disc, target: portcullis, seconds: 0.6}
  - {on: tower, trigger: step, target: back door}

pads:
  - {kind: bounce, from: keep, bearing: 0, distance: 9.5, height: 9.5}
  - {kind: bounce, lat: 7, lon: 31, height: 6}

trees:
  - {lat: 7, lon: 7, height: 5}
  - {from: back lawn, bearing: 10, distance: 12, height: 6}
  - {from: back lawn, bearing: 80, distance: 11, height: 7}
  - {from: back lawn, bearing: 160, distance: 12, height: 5}

scatter:
  - {what: tree, lat: -16, lon: 52, radius: 9, count: 8, seed: 2}
  - {what: tree, lat: 16, lon: 49, radius: 8, count: 6, seed: 5}
  - {what: tree, lat: -16, lon: 70, radius: 6, count: 4, seed: 6}
  - {what: tree, lat: 0, lon: 246, radius: 132, count: 110, seed: 3}
  - {what: rock, lat: 0, lon: 243, radius: 150, count: 40, seed: 4}

stars:
  - {on: turret}
  - {lat: 0, lon: 90}
  - {on: bastion}

hints:
  - {lat: -1, lon: 15, radius: 6, text: Step on the button to open the gate.}
  - {lat: 2, lon: 67, radius: 12, text: "Throw through the bell for the front gate. The tower's button opens the back."}
