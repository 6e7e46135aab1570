# An ice moon crossed by two walls that clear the ice by a hand. The disc goes under, and you go over.
format: 1
name: Curling
about: Slide the disc under the walls, and climb over them.
theme: moons
par: 4
medal: {strokes: 2, seconds: 40}

planets:
  - {name: rink, radius: 45, surface: ice, resolution: 65}
  - {radius: 16, above: {lat: 40, lon: 80}, gap: 60, resolution: 20, hills: {height: 1, size: 12}}
  - {radius: 60, above: {lat: -35, lon: 120}, gap: 190, resolution: 24, surface: sand, hills: {height: 4}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 100}

terrain:
  - {shape: mound, lat: 42, lon: 20, radius: 14, height: 5}
  - {shape: mound, lat: -45, lon: 75, radius: 16, height: 6}
  - {shape: crater, lat: 15, lon: 190, radius: 14, height: 4}
  - {shape: mound, lat: -10, lon: 280, radius: 20, height: 6}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 6}
  - {surface: sand, lat: 0, lon: 100, radius: 8} # the house
  - {surface: grass, lat: 42, lon: 20, radius: 13}
  - {surface: grass, lat: -45, lon: 75, radius: 15}
  - {surface: rock, lat: 15, lon: 190, radius: 18}
  - {surface: grass, lat: -10, lon: 280, radius: 19}

water:
  - {name: ice hole, shape: pond, lat: 13, lon: 52, radius: 3.5, depth: 3.5}

platforms:
  - &wall {name: first wall, lat: 0, lon: 32, facing: 90, altitude: 0.8, size: [13.2, 1.5, 6]}
  - {<<: *wall, name: first north, lat: 14.5}
  - {<<: *wall, name: first south, lat: -14.5}
  - {<<: *wall, name: second wall, lon: 72, size: [13.9, 1.5, 9]}
  - {<<: *wall, name: second north, lat: 14.5, lon: 72, size: [13.9, 1.5, 9]}
  - {<<: *wall, name: second south, lat: -14.5, lon: 72, size: [13.9, 1.5, 9]}
  - {name: dome, shape: cylinder, lat: 0, lon: 100, altitude: 4.5, radius: 10, height: 0.6, surface: ice}
  - {shape: cylinder, from: dome, bearing: 0, distance: 8, radius: 0.6, height: 5.4}
  - {shape: cylinder, from: dome, bearing: 180, distance: 8, radius: 0.6, height: 5.4}
  - {shape: cylinder, from: dome, bearing: 90, distance: 8, radius: 0.6, height: 5.4}
  # A stone that sweeps the sheet.
  - {shape: cylinder, lat: -14, lon: 58, radius: 1.6, height: 1.1, move: {bearing: 0, distance: 17, seconds: 2.5}}

pads:
  - {kind: bounce, lat: 6, lon: 27, radius: 1.6, height: 8.5}
  - {kind: bounce, lat: -6, lon: 67, radius: 1.6, height: 11.5}

scatter:
  - {what: tree, lat: 42, lon: 20, radius: 11, count: 7, seed: 1}
  - {what: tree, lat: -45, lon: 75, radius: 12, count: 8, seed: 2}
  - {what: tree, lat: -10, lon: 280, radius: 16, count: 12, seed: 3}
  - {what: rock, lat: 15, lon: 190, radius: 18, count: 12, seed: 4}

stars:
  - {from: ice hole}
  - {on: second north}
  - {on: first south}

hints:
  - {lat: 0, lon: 0, radius: 4, text: Throw flat and low. On ice the disc keeps going.}
