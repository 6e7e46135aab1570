# Three terraces, each reached by swimming up a column. Throw from one to the next, or skip one.
format: 1
name: The Fountain
about: Water that stands on end is a way up.
theme: lagoon
par: 4
medal: {strokes: 3, seconds: 45}

planets:
  - {name: reef, radius: 65, surface: sand, hills: {height: 4.5, size: 32, seed: 14}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {on: crown, bearing: 90, distance: 2}

terrain:
  - {shape: plateau, lat: 0, lon: 40, radius: 52, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 2, radius: 12, edge: 9, altitude: 2.4}
  - {shape: mound, lat: 0, lon: -1, radius: 11, height: 1.5}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 10}

water:
  - {shape: sea, altitude: 1.5}
  - {name: first jet, shape: box, from: terrace, bearing: 270, distance: 10.6, facing: 90, altitude: 1.5,
     size: [5, 4.5, 4.4], current: {rise: 1}}
  - {name: second jet, shape: box, from: balcony, bearing: 232, distance: 8.6, facing: 52, altitude: 1.5,
     size: [4.5, 4.5, 9.6], current: {rise: 1.5}}
  - {name: third jet, shape: box, from: crown, bearing: 330, distance: 8.8, facing: 150, altitude: 1.5,
     size: [4.5, 4.5, 14.8], current: {rise: 2}}
  - {name: lone jet, shape: box, lat: -17, lon: 46, altitude: 1.5, size: [3, 3, 19], current: {rise: 3}}

platforms:
  - {name: terrace, shape: cylinder, lat: 0, lon: 36, altitude: 4.4, radius: 9.5, height: 1, surface: grass}
  - {name: balcony, shape: cylinder, lat: 15, lon: 54, altitude: 9.7, radius: 8, height: 1, surface: grass}
  - {name: crown, shape: cylinder, lat: 0, lon: 70, altitude: 15, radius: 9, height: 1, surface: grass}
  - {shape: cylinder, from: terrace, altitude: -2, radius: 3, height: 6.5}
  - {shape: cylinder, from: balcony, altitude: -2, radius: 2.6, height: 11.8}
  - {shape: cylinder, from: crown, altitude: -2, radius: 3, height: 17.1}

trees:
  - {on: terrace, bearing: 170, distance: 7, height: 5}
  - {on: balcony, bearing: 10, distance: 5.5, height: 5}
  - {on: crown, bearing: 130, distance: 6, height: 5}

scatter:
  - {what: tree, lat: 0, lon: 215, radius: 135, count: 80, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {from: lone jet, altitude: 19.5}
  - {from: second jet}
  - {on: crown, bearing: 200, distance: 9.5, lift: 0.5}

hints:
  - {lat: 0, lon: 13, radius: 6, text: "Hold jump to swim up a column, and keep holding it to hop out."}
