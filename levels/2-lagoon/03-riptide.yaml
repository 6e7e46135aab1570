# Two rivers in the sea, running opposite ways. Land in the right one and it does the carrying.
format: 1
name: Riptide
about: The right current carries the disc, and you after it.
theme: lagoon
par: 5
medal: {strokes: 3, seconds: 45}

planets:
  - {name: reef, radius: 70, surface: sand, hills: {height: 4, size: 30, seed: 27}}

tee: {lat: 0, lon: 0, facing: 80}
basket: {lat: 4, lon: 128}

terrain:
  - {shape: plateau, lat: 0, lon: 35, radius: 42, edge: 12, altitude: -2}
  - {shape: plateau, lat: 0, lon: 95, radius: 42, edge: 12, altitude: -2}
  - {shape: plateau, lat: 0, lon: -1, radius: 9, edge: 9, altitude: 2.4}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 6, altitude: 5.2}
  - {name: first cay, shape: plateau, lat: -17, lon: 44, radius: 8, edge: 8, altitude: 2.1}
  - {name: second cay, shape: plateau, lat: -16, lon: 88, radius: 8, edge: 8, altitude: 2.1}
  - {shape: plateau, lat: 4, lon: 122, radius: 17, edge: 9, altitude: 2.2}
  - {shape: mound, lat: -4, lon: 134, radius: 10, height: 3}

patches:
  - {surface: grass, lat: 2, lon: 128, radius: 11}
  - {surface: grass, lat: 0, lon: -2, radius: 7}

water:
  - {shape: sea, altitude: 1.5}
  # The fair stream, to the north.
  - &fair {shape: box, lat: 7, lon: 24, facing: 90, altitude: -2, size: [11, 24, 3.5], current: {bearing: 90, speed: 4}}
  - {<<: *fair, lon: 43}
  - {<<: *fair, lon: 62}
  - {<<: *fair, lon: 81}
  - {<<: *fair, lon: 96, size: [11, 14, 3.5]}
  # The rip, straight down the middle.
  - &rip {shape: box, lat: -3, lon: 28, facing: 90, altitude: -2, size: [10, 24, 3.5], current: {bearing: 270, speed: 2.5}}
  - {<<: *rip, lon: 47}
  - {<<: *rip, lon: 66}
  - {<<: *rip, lon: 85}

platforms:
  - {name: arch, lat: 7, lon: 70, facing: 90, altitude: 5, size: [15, 2.5, 1]}
  - {shape: cylinder, lat: 12.7, lon: 70, altitude: -2, radius: 1.3, height: 7.6}
  - {shape: cylinder, lat: 1.3, lon: 70, altitude: -2, radius: 1.3, height: 7.6}
  - {name: buoy, shape: cylinder, lat: 14, lon: 58, altitude: 1.2, radius: 2, height: 0.7, surface: sand}

pads:
  - {on: buoy, radius: 1, target: arch}
  - {lat: -6, lon: 6, target: first cay}
  - {from: first cay, bearing: 100, distance: 6, target: second cay}

trees:
  - {lat: 7, lon: 4, height: 6}

scatter:
  - {what: tree, lat: -5, lon: 134, radius: 8, count: 6, seed: 1}
  - {what: tree, lat: -21, lon: 44, radius: 4, count: 2, seed: 2}
  - {what: tree, lat: -20, lon: 88, radius: 4, count: 2, seed: 5}
  - {what: tree, lat: 0, lon: 245, radius: 125, count: 70, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {on: arch}
  - {lat: 7, lon: 46}
  - {from: second cay, bearing: 90, distance: 3, lift: 1.6}

hints:
  - {lat: 0, lon: 0, radius: 4, text: A floating disc drifts for three seconds. The left stream runs your way.}
