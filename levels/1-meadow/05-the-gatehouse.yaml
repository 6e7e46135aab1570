# The basket is locked in a keep. Ride the lift to the button, or ring the target on the way past.
format: 1
name: The Gatehouse
about: Open the gate first, with your feet or with the disc.
theme: meadow
par: 4
medal: {strokes: 2, seconds: 40}

planets:
  - {name: home, radius: 70, hills: {height: 4.5, size: 40, seed: 47}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {on: floor}

terrain:
  - {shape: plateau, lat: 0, lon: 62, radius: 24, edge: 10, altitude: -2.2} # the moat
  - {shape: plateau, lat: 0, lon: 20, radius: 29, edge: 6, altitude: 1}
  - {shape: plateau, lat: 0, lon: 66, radius: 11, edge: 5, altitude: 1}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 9, altitude: 5.5}

water:
  - {shape: sea, altitude: 0}

platforms:
  - {name: floor, lat: 0, lon: 66, facing: 90, altitude: 0, size: [13, 13, 1.1]}
  - {from: floor, bearing: 0, distance: 6, facing: 90, altitude: 0, size: [1, 13, 6.5]}
  - {from: floor, bearing: 180, distance: 6, facing: 90, altitude: 0, size: [1, 13, 6.5]}
  - {from: floor, bearing: 90, distance: 6, facing: 90, altitude: 0, size: [13, 1, 6.5]}
  - {name: roof, from: floor, facing: 90, altitude: 6, size: [14.5, 14.5, 0.7]}
  - &turret {shape: cylinder, from: floor, bearing: 45, distance: 8.8, altitude: 0, radius: 1.7, height: 8.6}
  - {<<: *turret, bearing: 135}
  - {<<: *turret, bearing: 225}
  - {<<: *turret, name: turret, bearing: 315}
  - {name: bridge, lat: 0, lon: 51, facing: 90, altitude: 0.6, size: [4, 16, 0.4], surface: sand}
  - {name: belfry, shape: cylinder, lat: -1.5, lon: 15, radius: 0.9, height: 6.5}
  # The watchtower, and the lift up it.
  - {name: tower, shape: cylinder, lat: 11, lon: 36, radius: 2.6, height: 7}
  - {from: tower, bearing: 250, distance: 4.4, size: [3, 3, 0.4], facing: 250, surface: sand,
     move: {rise: 6.4, seconds: 2.5, pause: 1}}

gates:
  - {name: portcullis, from: floor, bearing: 270, distance: 6, facing: 90, altitude: 0.5, size: [11, 0.6, 6]}

switches:
  - {on: tower, trigger: step, target: portcullis}
  - {name: bell, on: belfry, facing: 270, trigger: disc, target: portcullis}

pads:
  - {kind: bounce, from: floor, bearing: 90, distance: 9.5, height: 8}

scatter:
  - {what: tree, lat: -18, lon: 20, radius: 11, count: 9, seed: 2}
  - {what: tree, lat: 18, lon: 14, radius: 10, count: 7, seed: 5}
  - {what: tree, lat: 0, lon: 218, radius: 150, count: 110, seed: 3}
  - {what: rock, lat: 0, lon: 218, radius: 165, count: 40, seed: 4}

stars:
  - {on: turret}
  - {lat: 0, lon: 51}
  - {on: tower, bearing: 120, distance: 6, lift: 0.5}

hints:
  - {lat: 0, lon: 0, radius: 4, text: Hit the target with the disc and the gate opens.}
  - {lat: 4, lon: 38, radius: 7, text: The button on the tower opens it too.}
