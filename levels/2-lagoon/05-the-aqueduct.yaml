# A canal in the sky over a sea of lava. Its wide cisterns are easy to hit, but a swimmer's throw is
# weak. The towers beside it are small, and give a full one.
format: 1
name: The Aqueduct
about: A canal with no walls, over a sea of lava.
theme: lagoon
par: 6
medal: {strokes: 4, seconds: 50}
bag: [putter, midrange]

planets:
  - {name: reef, radius: 75, surface: sand, hills: {height: 4.5, size: 34, seed: 66}}

tee: {lat: 0, lon: 3, facing: 90}
basket: {lat: 0, lon: 122}

terrain:
  - {shape: plateau, lat: 0, lon: 36, radius: 42, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 88, radius: 42, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 0, radius: 10, edge: 4, altitude: 7}
  - {shape: mound, lat: 0, lon: 2, radius: 8, height: 1.5}
  - {shape: plateau, lat: 0, lon: 120, radius: 16, edge: 4, altitude: 5.8}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 10}
  - {surface: grass, lat: 0, lon: 120, radius: 16}

water:
  - {shape: sea, altitude: 1.5, hazard: true}
  - &canal {shape: box, lat: 0, lon: 17, facing: 90, altitude: 4, size: [7, 24, 2.8], current: {bearing: 90, speed: 3}}
  - &cistern {shape: box, lat: 0, lon: 35.5, facing: 90, altitude: 4, size: [20, 25, 2.8]}
  - {<<: *canal, lon: 53.8, size: [7, 20, 2.8]}
  - {<<: *cistern, lon: 71, size: [20, 26, 2.8]}
  # Below the second weir.
  - {<<: *canal, lon: 95.2, altitude: 3, size: [7, 34.5, 2.6]}
  - {name: shaft, shape: box, lat: -5, lon: 66, altitude: 6.8, size: [3.5, 3.5, 9]}

platforms:
  - &weir {lat: 0, lon: 45.6, facing: 90, altitude: -2, size: [9, 2.4, 8.9]}
  - {<<: *weir, lon: 81.5}
  - &tower {shape: cylinder, lat: 7, lon: 52, altitude: -2, radius: 6.5, height: 9, surface: sand}
  - {<<: *tower, name: second tower, lat: -7, lon: 89, height: 7.8}
  - &pier {shape: cylinder, lat: 0, lon: 15, altitude: -2, radius: 2, height: 6}
  - {<<: *pier, lon: 23}
  - {<<: *pier, lon: 35.5, radius: 5}
  - {<<: *pier, lon: 56}
  - {<<: *pier, lon: 71, radius: 5}
  - {<<: *pier, lon: 92, height: 5}
  - {<<: *pier, lon: 101, height: 5}
  - {<<: *pier, name: stack, lat: -6.5, lon: 47.5, radius: 1.6, height: 10}

# The way back, against the current.
pads:
  - {lat: -8, lon: 115, target: second tower}

trees:
  - {lat: -5.5, lon: 4, height: 5}

rocks:
  - &crag {lat: 15, lon: 22, altitude: 0, height: 5}
  - {<<: *crag, lat: 18, lon: 26, height: 3.5}
  - {<<: *crag, lat: -13, lon: 18, height: 3.5}
  - {<<: *crag, lat: -19, lon: 46, height: 6}
  - {<<: *crag, lat: 20, lon: 66, height: 6}
  - {<<: *crag, lat: 16, lon: 71, height: 3.5}
  - {<<: *crag, lat: -19, lon: 98, height: 5}

scatter:
  - {what: tree, lat: 5, lon: 127, radius: 8, count: 5, seed: 2}
  - {what: tree, lat: 0, lon: 242, radius: 145, count: 80, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {from: shaft, altitude: 14.5}
  - {on: stack}
  - {lat: 0, lon: 96.5, altitude: 2.9}

hints:
  - {lat: 2.5, lon: 6, radius: 5, text: "Land in the water or on a tower, and swim after it. Do not dive out of the bottom."}
