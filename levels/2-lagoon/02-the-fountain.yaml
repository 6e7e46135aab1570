# Three basins, each reached by swimming up a jet from the one before. Throw from each to the next,
# or pitch the first throw high enough to miss out the lowest.
format: 1
name: The Fountain
about: Water that stands on end is a way up.
theme: lagoon
par: 4
medal: {strokes: 3, seconds: 35}
bag: [putter, midrange, frisbee]

planets:
  - {name: reef, radius: 80, surface: sand, hills: {height: 4.5, size: 32, seed: 14}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {on: crown, bearing: 110, distance: 1}

terrain:
  - {shape: plateau, lat: 0, lon: 36, radius: 56, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 2, radius: 9, edge: 9, altitude: 2.4}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 6, altitude: 5}
  - {name: cay, shape: plateau, lat: -17, lon: 42, radius: 6, edge: 8, altitude: 2.1}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 10}

water:
  - {shape: sea, altitude: 1.5}
  - &jet {name: first jet, shape: box, from: terrace, bearing: 270, facing: 270, distance: 13.3, altitude: 1.5,
     size: [5, 4.5, 4.5], current: {rise: 1}}
  - {<<: *jet, name: second jet, from: balcony, bearing: 235, facing: 235, distance: 12.4, altitude: 4.6, size: [4, 4, 7.9]}
  - {<<: *jet, name: top jet, from: crown, bearing: 300, facing: 300, distance: 11.6, altitude: 11, size: [4, 4, 8.9]}
  - {<<: *jet, name: lone jet, from: cay, bearing: 285, facing: 0, distance: 17, size: [3, 3, 15], current: {rise: 3}}

platforms:
  - {name: terrace, shape: cylinder, lat: 0, lon: 24, altitude: 4, radius: 12, height: 1, surface: sand}
  - &basin {name: balcony, shape: cylinder, from: terrace, bearing: 55, distance: 20.5, altitude: 10.5,
     radius: 12, height: 1, surface: sand}
  - {<<: *basin, name: crown, from: balcony, bearing: 120, distance: 19.5, altitude: 18}
  - {shape: cylinder, from: terrace, altitude: -2, radius: 3, height: 6}
  - {shape: cylinder, from: balcony, altitude: -2, radius: 2.6, height: 12.5}
  - {shape: cylinder, from: crown, altitude: -2, radius: 2.6, height: 20}

# After a fall, the way back up.
pads:
  - {from: cay, target: balcony}

trees:
  - {lat: 6, lon: 5, height: 6}
  - {lat: -6.5, lon: 2, height: 5}
  - {from: cay, bearing: 170, distance: 4.5, height: 5}
  - {on: terrace, bearing: 170, distance: 8, height: 5}
  - {on: balcony, bearing: 350, distance: 6.5, height: 5}
  - {on: crown, bearing: 130, distance: 8, height: 5}

scatter:
  - {what: tree, lat: 0, lon: 215, radius: 185, count: 100, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {from: lone jet, altitude: 15.5}
  - {from: terrace, bearing: 180, distance: 5}
  - {on: balcony, bearing: 30, distance: 9, lift: 1.5}

hints:
  - {lat: 2, lon: 9, radius: 7, text: "{jump} Hold it to swim up a jet, and to hop out at the top."}
