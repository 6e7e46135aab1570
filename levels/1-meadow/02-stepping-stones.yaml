# Round the bay by way of the middle island, or straight over it with no room to be short.
format: 1
name: Stepping Stones
about: Island by island, or straight across the bay.
theme: meadow
par: 4
medal: {strokes: 3, seconds: 50}
bag: [putter, midrange, driver]

planets:
  - {name: home, radius: 70, hills: {height: 4.5, size: 38, seed: 23}}

tee: {lat: 0, lon: 0, facing: 72}
basket: {lat: 0, lon: 100}

terrain:
  - {shape: plateau, lat: 5, lon: 48, radius: 66, edge: 12, altitude: -3} # the bay
  - {shape: plateau, lat: -1, lon: -2, radius: 11, edge: 9, altitude: 1.2}
  - {shape: plateau, lat: -1, lon: -2, radius: 4.5, edge: 7, altitude: 4.2}
  - {name: middle, shape: plateau, lat: 28, lon: 40, radius: 13, edge: 9, altitude: 1.1}
  - {name: speck, shape: plateau, lat: -3, lon: 55, radius: 4, edge: 8, altitude: 0.9}
  - {shape: plateau, lat: 14, lon: 80, radius: 9, edge: 9, altitude: 1}
  - {shape: plateau, lat: 0, lon: 100, radius: 14, edge: 10, altitude: 1.5}
  - {shape: mound, lat: 36, lon: 40, radius: 9, height: 2.5}
  - {shape: mound, lat: -9, lon: 108, radius: 10, height: 3}

patches:
  - {surface: sand, from: speck, radius: 8}

water:
  - {shape: sea, altitude: 0}

platforms:
  # From the tee to the middle island.
  - &stone {shape: cylinder, lat: 7.5, lon: 11, altitude: -3, radius: 1.7, height: 4}
  - {<<: *stone, lat: 11, lon: 15, height: 4.6}
  - {<<: *stone, lat: 13, lon: 20, height: 5.4}
  - {<<: *stone, lat: 17, lon: 23.5, height: 4.6}
  - {<<: *stone, lat: 20, lon: 27.5}
  # On to the green, up and over.
  - {<<: *stone, lat: 25, lon: 56.5}
  - {<<: *stone, lat: 23.5, lon: 61.5, height: 5.2}
  - {<<: *stone, lat: 21, lon: 66, height: 6.4}
  - {<<: *stone, lat: 18, lon: 70, height: 5}
  - {<<: *stone, name: spire, lat: 25.5, lon: 69, radius: 1.2, height: 7.8}
  # The bold line has only a few, far apart.
  - {<<: *stone, lat: 0, lon: 14, radius: 1.3}
  - {<<: *stone, lat: -1, lon: 20, radius: 1.3}
  - {<<: *stone, lat: -3, lon: 26, radius: 1.3}
  - {<<: *stone, name: far stone, lat: -2, lon: 32, radius: 1.3}
  - {<<: *stone, lat: -4, lon: 38, radius: 1.3}
  - {<<: *stone, lat: -3, lon: 44, radius: 1.3}

trees:
  - {lat: -5, lon: 4, height: 5}
  - {from: speck, bearing: 170, distance: 3.5, height: 4}
  - {lat: 24, lon: 33, height: 6}
  - {lat: 18, lon: 82, height: 5}

scatter:
  - {what: tree, lat: 37, lon: 40, radius: 7, count: 5, seed: 5}
  - {what: tree, lat: -10, lon: 109, radius: 8, count: 6, seed: 6}
  - {what: tree, lat: 0, lon: 230, radius: 140, count: 110, seed: 7}
  - {what: rock, count: 40, seed: 8}

stars:
  - {on: spire}
  - {on: far stone, lift: 1.5}
  - {lat: 9, lon: 45}

hints:
  - {lat: 5, lon: 5, radius: 5, text: A throw made while swimming is weak. Land on an island.}
