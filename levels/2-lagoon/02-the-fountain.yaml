# Three terraces, each reached by swimming up a column. Throw from one to the next, or skip one.
format: 1
name: The Fountain
about: Water that stands on end is a way up.
theme: lagoon
par: 4
bag: [putter, midrange, frisbee]
medal: {strokes: 3, seconds: 45}

planets:
  - {name: reef, radius: 65, surface: sand, hills: {height: 4.5, size: 32, seed: 14}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {on: crown, bearing: 90, distance: 2}

terrain:
  - {shape: plateau, lat: 0, lon: 40, radius: 52, edge: 12, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 2, radius: 9, edge: 9, altitude: 2.4}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 6, altitude: 5}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 10}

water:
  - {shape: sea, altitude: 1.5}
  - {name: first jet, shape: box, from: terrace, bearing: 270, distance: 11.2, facing: 90, altitude: 1.5,
     size: [5, 4.5, 4], current: {rise: 1}}
  - {name: second jet, shape: box, from: balcony, bearing: 240, distance: 9.8, facing: 60, altitude: 1.5,
     size: [4.5, 4.5, 8], current: {rise: 1.5}}
  - {name: third jet, shape: box, from: crown, bearing: 300, distance: 10.6, facing: 120, altitude: 1.5,
     size: [4.5, 4.5, 12.1], current: {rise: 2}}
  - {name: lone jet, shape: box, lat: -14, lon: 20, altitude: 1.5, size: [3, 3, 15], current: {rise: 3}}

platforms:
  - {name: terrace, shape: cylinder, lat: 0, lon: 30, altitude: 3.9, radius: 10, height: 1, surface: sand}
  - {name: balcony, shape: cylinder, lat: 12, lon: 51, altitude: 8, radius: 9, height: 1, surface: sand}
  - {name: crown, shape: cylinder, lat: 0, lon: 72, altitude: 12, radius: 10.5, height: 1, surface: sand}
  - {shape: cylinder, from: terrace, altitude: -2, radius: 3, height: 6}
  - {shape: cylinder, from: balcony, altitude: -2, radius: 2.6, height: 10.1}
  - {shape: cylinder, from: crown, altitude: -2, radius: 3, height: 14.1}

trees:
  - {lat: 7, lon: 6, height: 6}
  - {lat: -8, lon: 2, height: 5}
  - {on: terrace, bearing: 170, distance: 7, height: 5}
  - {on: balcony, bearing: 10, distance: 5.5, height: 5}
  - {on: crown, bearing: 130, distance: 6, height: 5}

scatter:
  - {what: tree, lat: 0, lon: 215, radius: 135, count: 80, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {from: lone jet, altitude: 15.5}
  - {from: second jet}
  - {on: crown, bearing: 200, distance: 10.5, lift: 0.5}

hints:
  - {lat: 3, lon: 11, radius: 7, text: "{jump} Hold it to swim up a column, and to hop out at the top."}
