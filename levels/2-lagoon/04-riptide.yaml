# Each fast stream carries a disc on to a beach that no throw reaches, and the rip beside it carries
# one back. The cays to the south are sure, and take a stroke more.
format: 1
name: Riptide
about: The right current carries the disc, and you after it.
theme: lagoon
par: 5
medal: {strokes: 3, seconds: 40}
bag: [putter, midrange]

planets:
  - {name: reef, radius: 75, surface: sand, hills: {height: 4, size: 30, seed: 27}}

tee: {lat: -10, lon: 0, facing: 85}
basket: {lat: 0, lon: 129}

terrain:
  - {shape: plateau, lat: -4, lon: 33, radius: 44, edge: 12, altitude: -2}
  - {shape: plateau, lat: -4, lon: 95, radius: 44, edge: 12, altitude: -2}
  - {shape: plateau, lat: -10, lon: -1, radius: 9, edge: 9, altitude: 2.4}
  - {shape: plateau, lat: -10, lon: -2, radius: 4.5, edge: 6, altitude: 5.2}
  - {name: halfway, shape: plateau, lat: 0, lon: 68, radius: 6, edge: 7, altitude: 2}
  - {name: first cay, shape: plateau, lat: -17, lon: 43, radius: 9, edge: 8, altitude: 2.1}
  - {name: second cay, shape: plateau, lat: -14, lon: 87, radius: 9, edge: 8, altitude: 2.1}
  - {shape: plateau, lat: -2, lon: 131, radius: 10, edge: 7, altitude: 2.1}
  - {shape: mound, lat: -3, lon: 139, radius: 9, height: 3}

patches:
  - {surface: grass, lat: -2, lon: 134, radius: 9}
  - {surface: grass, lat: -10, lon: -2, radius: 7}
  - {surface: grass, lat: -20, lon: 43, radius: 5}
  - {surface: grass, lat: -17, lon: 87, radius: 5}

water:
  - {shape: sea, altitude: 1.5}
  # Boxes level with the sea give it its currents.
  - &stream {shape: box, lat: 0, lon: 19, facing: 90, altitude: -2, size: [12, 24, 3.5], current: {bearing: 90, speed: 6}}
  - {<<: *stream, lon: 37}
  - {<<: *stream, lon: 55}
  - {<<: *stream, lon: 82}
  - {<<: *stream, lon: 100}
  - {<<: *stream, lon: 118}
  - &rip {<<: *stream, lat: 8, lon: 30, size: [9, 24, 3.5], current: {bearing: 270, speed: 3}}
  - {<<: *rip, lon: 48}
  - {<<: *rip, lon: 92}
  - {<<: *rip, lon: 110}

platforms:
  # Buoys mark the first stream, and an arch the second.
  - &buoy {shape: cylinder, lat: 4.8, lon: 12, altitude: 1, radius: 0.6, height: 2.2}
  - {<<: *buoy, lat: -4.8}
  - {<<: *buoy, lon: 22}
  - {<<: *buoy, lat: -4.8, lon: 22}
  - {name: arch, lat: 0, lon: 85, facing: 90, altitude: 9, size: [18, 2, 1]}
  - &leg {shape: cylinder, lat: 5.3, lon: 85, altitude: -2, radius: 1, height: 12}
  - {<<: *leg, lat: -5.3}
  - {name: pontoon, shape: cylinder, lat: 13, lon: 76, altitude: 1.2, radius: 2, height: 0.7, surface: sand}
  # Rafts between the cays.
  - &raft {lat: -17, lon: 55, altitude: 1.3, size: [3.5, 3.5, 0.6], surface: sand}
  - {<<: *raft, lat: -18, lon: 60}
  - {<<: *raft, lat: -16, lon: 65}
  - {<<: *raft, lat: -17, lon: 70}
  - {<<: *raft, lat: -15, lon: 75}

pads:
  - {on: pontoon, radius: 1, target: arch}
  - {lat: -14, lon: 5, target: first cay}
  - {from: second cay, bearing: 110, distance: 7, target: beach}

trees:
  - {lat: -16.5, lon: 1, height: 6}
  - {from: halfway, bearing: 0, distance: 5.5, height: 5}

scatter:
  - {what: tree, lat: -3, lon: 139, radius: 7, count: 6, seed: 1}
  - {what: tree, lat: -21, lon: 43, radius: 4, count: 3, seed: 2}
  - {what: tree, lat: -18, lon: 87, radius: 4, count: 3, seed: 5}
  - {what: tree, lat: 0, lon: 245, radius: 140, count: 80, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {on: arch}
  - {lat: 8, lon: 40}
  - {lat: -16, lon: 65, altitude: 3.4}

hints:
  - {from: tee, radius: 4, text: A floating disc drifts for three seconds. The stream between the buoys runs your way.}

markers:
  - {name: beach, lat: -6, lon: 128}
