# Three easy throws round the bay by the big islands, or two full ones by way of the speck.
format: 1
name: Stepping Stones
about: Island by island, or straight across the bay.
theme: meadow
par: 4
medal: {strokes: 3, seconds: 40}
bag: [putter, midrange]

planets:
  - {name: home, radius: 70, hills: {height: 4.5, size: 38, seed: 23}}

tee: {lat: 0, lon: 0, facing: 72}
basket: {lat: 0, lon: 106}

terrain:
  - {shape: plateau, lat: 5, lon: 50, radius: 68, edge: 12, altitude: -3} # the bay
  - {shape: plateau, lat: -1, lon: -2, radius: 11, edge: 9, altitude: 1.2}
  - {shape: plateau, lat: -1, lon: -2, radius: 4.5, edge: 7, altitude: 4.2}
  - {name: first isle, shape: plateau, lat: 25, lon: 38, radius: 13, edge: 9, altitude: 1.1}
  - {name: second isle, shape: plateau, lat: 21, lon: 80, radius: 10, edge: 9, altitude: 1}
  - {name: speck, shape: plateau, lat: -4, lon: 55, radius: 2, edge: 8, altitude: 0.9}
  - {shape: plateau, lat: 0, lon: 107, radius: 14, edge: 10, altitude: 1.5}
  - {shape: mound, lat: 33, lon: 38, radius: 9, height: 2.5}
  - {shape: mound, lat: -7, lon: 116, radius: 10, height: 3}

patches:
  - {surface: sand, from: speck, radius: 7}

water:
  - {shape: sea, altitude: 0}

platforms:
  # From the tee to the first isle.
  - &stone {shape: cylinder, lat: 7, lon: 10.5, altitude: -3, radius: 1.9, height: 4}
  - {<<: *stone, lat: 10.5, lon: 14.5, height: 4.6}
  - {<<: *stone, lat: 12, lon: 19.5, height: 5.4}
  - {<<: *stone, lat: 15.5, lon: 23.5, height: 4.6}
  # On to the second, up and over.
  - {<<: *stone, lat: 24, lon: 54.5}
  - {<<: *stone, lat: 22.5, lon: 59.5, height: 5.2}
  - {<<: *stone, lat: 24, lon: 64.5, height: 6.4}
  - {<<: *stone, name: spire, lat: 28.5, lon: 63, radius: 1.3, height: 7.8}
  # And to the green.
  - {<<: *stone, lat: 13, lon: 90}
  - {<<: *stone, lat: 9.5, lon: 93.5, height: 4.4}
  # The bold line has smaller ones, further apart.
  - &pebble {<<: *stone, lat: 0, lon: 14, radius: 1.4}
  - {<<: *pebble, lat: -1, lon: 19.5}
  - {<<: *pebble, lat: -3, lon: 25}
  - {<<: *pebble, lat: -2, lon: 30.5}
  - {<<: *pebble, lat: -4, lon: 36}
  - {<<: *pebble, lat: -3, lon: 41.5}
  - {<<: *pebble, lat: -4, lon: 47}
  - {<<: *pebble, lat: -3, lon: 63.5}
  - {<<: *pebble, lat: -4, lon: 69.5}
  - {<<: *pebble, name: drifter, lat: -7, lon: 76, altitude: -0.3, height: 1.2, radius: 2, surface: sand,
     move: {bearing: 0, distance: 9, seconds: 2.5}}
  - {<<: *pebble, lat: -3, lon: 82}
  - {<<: *pebble, lat: -1, lon: 87.5}

trees:
  - {lat: -5, lon: 4, height: 5}
  - {lat: 28, lon: 29, height: 6}
  - {lat: 27, lon: 82, height: 6}
  - {lat: 25, lon: 86, height: 4.5}

scatter:
  - {what: tree, lat: 34, lon: 38, radius: 7, count: 5, seed: 5}
  - {what: tree, lat: -8, lon: 117, radius: 8, count: 6, seed: 6}
  - {what: tree, lat: 0, lon: 234, radius: 140, count: 110, seed: 7}
  - {what: rock, count: 40, seed: 8}

stars:
  - {on: spire}
  - {lat: -7.5, lon: 76, altitude: 2.2}
  - {lat: 9, lon: 48}

hints:
  - {lat: 5, lon: 5, radius: 5, text: A throw made while swimming is weak. Land on an island.}
