# A canal in the sky over a sea of lava. Land on the piers, or in the canal and ride it.
format: 1
name: The Aqueduct
about: A canal with no walls, over a sea of lava.
theme: lagoon
par: 5
medal: {strokes: 3, seconds: 55}

planets:
  - {name: reef, radius: 75, surface: sand, hills: {height: 4.5, size: 34, seed: 66}}

tee: {lat: 0, lon: 2, facing: 90}
basket: {lat: 0, lon: 98}

terrain:
  - {shape: plateau, lat: 0, lon: 46, radius: 56, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 0, radius: 10, edge: 4, altitude: 7}
  - {name: halfway, shape: plateau, lat: 9, lon: 44, radius: 11, edge: 3, altitude: 6}
  - {shape: plateau, lat: 0, lon: 92, radius: 17, edge: 5, altitude: 4.5}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 10}
  - {surface: grass, from: halfway, radius: 11}
  - {surface: grass, lat: 0, lon: 92, radius: 17}

water:
  - {shape: sea, altitude: 1.5, hazard: true}
  - &canal {shape: box, lat: 0, lon: 14, facing: 90, altitude: 4, size: [7, 15.7, 2.8], current: {bearing: 90, speed: 3}}
  - {<<: *canal, lon: 26}
  - {<<: *canal, lon: 38}
  - {<<: *canal, lon: 50}
  # Over the weir, then on to the green.
  - {<<: *canal, lon: 63.2, altitude: 3, size: [7, 15.7, 2.6]}
  - {<<: *canal, lon: 75.2, altitude: 3, size: [7, 15.7, 2.6]}
  - {name: shaft, shape: box, lat: -4, lon: 32, altitude: 4, size: [3.5, 3.5, 11]}

platforms:
  - &pier {shape: cylinder, lat: 0, lon: 17, altitude: -2, radius: 2, height: 6}
  - {<<: *pier, lon: 29}
  - {<<: *pier, lon: 41}
  - {name: weir, lat: 0, lon: 56.6, facing: 90, altitude: -2, size: [8, 1.8, 8.9]}
  - {<<: *pier, lon: 65, height: 5}
  - {<<: *pier, lon: 74, height: 5}
  - {name: stack, shape: cylinder, lat: -6, lon: 58.5, altitude: -2, radius: 1.5, height: 9.6}

pads:
  - {lat: -9, lon: 88, target: halfway}

trees:
  - {lat: -5.5, lon: 4, height: 5}

scatter:
  - {what: tree, lat: 14, lon: 44, radius: 5, count: 3, seed: 1}
  - {what: tree, lat: 7, lon: 100, radius: 7, count: 4, seed: 2}
  - {what: tree, lat: 0, lon: 228, radius: 160, count: 80, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {from: shaft, altitude: 13.5}
  - {on: stack}
  - {lat: 0, lon: 70, altitude: 2.9}

hints:
  - {lat: 2.5, lon: 6, radius: 5, text: Swim along the canal. Do not dive out of the bottom.}
