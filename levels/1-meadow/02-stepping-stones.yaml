# Three easy throws by the two big islands, or two full ones by way of the speck to their right.
format: 1
name: Stepping Stones
about: Island by island, or two long throws by way of the speck.
theme: meadow
par: 4
medal: {strokes: 3, seconds: 40}
bag: [putter, midrange]

planets:
  - {name: home, radius: 70, hills: {height: 4.5, size: 38, seed: 23}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 111}

terrain:
  - {shape: plateau, lat: 0, lon: 54, radius: 70, edge: 12, altitude: -3} # the bay
  - {shape: plateau, lat: -1, lon: -2, radius: 11, edge: 9, altitude: 1.2}
  - {shape: plateau, lat: -1, lon: -2, radius: 4.5, edge: 7, altitude: 4.2}
  - {name: first isle, shape: plateau, lat: 3, lon: 33, radius: 8, edge: 9, altitude: 1.1}
  - {name: second isle, shape: plateau, lat: 4, lon: 74, radius: 9, edge: 9, altitude: 1}
  - {name: speck, shape: plateau, lat: -15, lon: 55, radius: 3.5, edge: 8, altitude: 0.9}
  - {shape: plateau, lat: 0, lon: 113, radius: 12, edge: 10, altitude: 1.5}
  - {name: holm, shape: plateau, lat: 28, lon: 46, radius: 11, edge: 9, altitude: 1.5}
  - {shape: mound, from: holm, radius: 11, height: 3}
  - {shape: mound, lat: -6, lon: 122, radius: 10, height: 3}

patches:
  - {surface: sand, from: speck, radius: 8}

water:
  - {shape: sea, altitude: 0}

platforms:
  # From the tee to the first isle.
  - &stone {shape: cylinder, lat: 1, lon: 13.5, altitude: -3, radius: 1.9, height: 4}
  - {<<: *stone, lat: 3, lon: 19, height: 4.5}
  # On to the second, up and over.
  - {<<: *stone, lat: 5, lon: 46}
  - {<<: *stone, lat: 7, lon: 51, height: 5.2}
  - {<<: *stone, lat: 7.5, lon: 56, height: 6.4}
  - {<<: *stone, lat: 5.5, lon: 61, height: 5}
  - {<<: *stone, name: spire, lat: 12, lon: 55, radius: 1.4, height: 7.8}
  # And to the green.
  - {<<: *stone, lat: 3, lon: 87.5}
  - {<<: *stone, lat: 4, lon: 92.5, height: 4.6}
  - {<<: *stone, lat: 2, lon: 97}
  # By the speck they are smaller, and one drifts.
  - &pebble {<<: *stone, lat: -7, lon: 41.5, radius: 1.4}
  - {<<: *pebble, lat: -10.5, lon: 45.5}
  - {<<: *pebble, lat: -15, lon: 64.5}
  - {<<: *pebble, lat: -16, lon: 70}
  - {<<: *pebble, lat: -19, lon: 76, altitude: -0.3, radius: 2, height: 1.2, surface: sand,
     move: {bearing: 0, distance: 7, seconds: 2.5}}
  - {<<: *pebble, lat: -14, lon: 82}
  - {<<: *pebble, lat: -12, lon: 87}
  - {<<: *pebble, lat: -10, lon: 92}
  - {<<: *pebble, lat: -7.5, lon: 97}

trees:
  - {lat: 6, lon: 3, height: 5}
  - {lat: -8, lon: 1, height: 4}
  - {from: first isle, bearing: 0, distance: 7, height: 6}
  - {from: second isle, bearing: 350, distance: 8, height: 6}
  - {from: second isle, bearing: 25, distance: 8, height: 4.5}

scatter:
  - {what: tree, from: holm, radius: 10, count: 9, seed: 5}
  - {what: tree, lat: -6, lon: 123, radius: 8, count: 6, seed: 6}
  - {what: tree, lat: 0, lon: 236, radius: 136, count: 110, seed: 7}
  - {what: rock, count: 40, seed: 8}

stars:
  - {on: spire}
  - {lat: -19, lon: 76, altitude: 2}
  - {lat: -3, lon: 53}

hints:
  - {lat: 3, lon: 4, radius: 7, text: A throw made while swimming is weak. Land on an island.}
