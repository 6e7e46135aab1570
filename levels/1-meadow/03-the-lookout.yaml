# The basket is on a mesa. Land at its foot and lob, or pitch a drive high enough to hold the top.
format: 1
name: The Lookout
about: Throw high, then find your own way up.
theme: meadow
par: 4
medal: {strokes: 2, seconds: 35}
bag: [putter, midrange, driver]

planets:
  - {name: home, radius: 62, hills: {height: 3.5, size: 34, seed: 5}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 60}

terrain:
  - {shape: plateau, lat: 0, lon: 10, radius: 18, edge: 10, altitude: 1}
  - {shape: plateau, lat: 0, lon: 52, radius: 29, edge: 8, altitude: 0.9}
  - {shape: plateau, lat: 0, lon: -3, radius: 5, edge: 9, altitude: 5.5}
  - {name: mesa, shape: plateau, lat: 0, lon: 57, radius: 11, edge: 2.5, altitude: 9.5}

water:
  - {shape: sea, altitude: 0}
  - {name: pool, shape: pond, lat: 6, lon: 22, radius: 6, depth: 3}

platforms:
  # A stair of ledges round the south side.
  - {from: mesa, bearing: 255, distance: 15, facing: 255, size: [3.5, 4, 1.4], surface: grass}
  - {from: mesa, bearing: 234, distance: 15, facing: 234, size: [3.5, 4, 2.8], surface: grass}
  - {from: mesa, bearing: 213, distance: 15, facing: 213, size: [3.5, 4, 4.2], surface: grass}
  - {from: mesa, bearing: 192, distance: 14.5, facing: 192, size: [3.5, 5, 5.7], surface: grass}
  - {from: mesa, bearing: 171, distance: 14.5, facing: 171, size: [3.5, 5, 7.2], surface: grass}
  - {name: perch, shape: cylinder, from: mesa, bearing: 70, distance: 16, radius: 1.4, height: 9}

pads:
  - {name: spring, kind: bounce, from: mesa, bearing: 300, distance: 15.5, height: 11.5}

scatter:
  - {what: tree, lat: -17, lon: 22, radius: 11, count: 10, seed: 2}
  - {what: tree, lat: 0, lon: 212, radius: 108, count: 120, seed: 3}
  - {what: rock, from: mesa, radius: 30, count: 12, seed: 4}
  - {what: rock, count: 25, seed: 5}

trees:
  - {from: mesa, bearing: 20, distance: 8.5, height: 5}

stars:
  - {from: spring, lift: 10.5}
  - {on: perch}
  - {from: pool}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "{aim} Aim, and pitch the throw up to land on top."}
  - {lat: -2, lon: 38, radius: 6, text: The ledges on the right lead up. So does the spring.}
