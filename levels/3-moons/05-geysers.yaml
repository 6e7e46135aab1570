# Pillars in a molten sea, with geysers between them that lift the disc and the player alike.
format: 1
name: Geysers
about: Rising air lifts the disc, and you.
theme: moons
par: 5
medal: {strokes: 3, seconds: 50}

planets:
  - {name: ember, radius: 50, surface: rock, hills: {height: 4, size: 24, seed: 19}}
  - {radius: 18, above: {lat: 30, lon: 100}, gap: 80, resolution: 20, hills: {height: 1, size: 12}}
  - {radius: 50, above: {lat: -40, lon: 40}, gap: 180, resolution: 24, surface: ice, hills: {height: 4}}

tee: {lat: 0.5, lon: 3, facing: 84}
basket: {lat: 0, lon: 118}

terrain:
  - {shape: plateau, lat: 0, lon: 58, radius: 58, edge: 10, altitude: -1}
  - {shape: plateau, lat: 0, lon: 0, radius: 9, edge: 3, altitude: 4}
  - {name: first isle, shape: plateau, lat: 9, lon: 38, radius: 10, edge: 2.5, altitude: 5}
  - {name: second isle, shape: plateau, lat: -8, lon: 77, radius: 9, edge: 2.5, altitude: 7}
  - {name: summit, shape: plateau, lat: 0, lon: 114, radius: 11, edge: 2.5, altitude: 10}

patches:
  - {surface: grass, lat: 0, lon: 0, radius: 9}
  - {surface: sand, from: first isle, radius: 10}
  - {surface: sand, from: second isle, radius: 9}
  - {surface: grass, from: summit, radius: 11}

water:
  - {shape: sea, altitude: 1.5, hazard: true}

wind_zones:
  - {name: first geyser, lat: 4, lon: 18.5, altitude: 1, facing: 78, size: [6, 7, 8], wind: {rise: 9}}
  - {name: second geyser, lat: 0, lon: 58, altitude: 1, facing: 112, size: [6, 9, 11], wind: {rise: 9}}
  - {name: third geyser, lat: -4.5, lon: 94.5, altitude: 1, facing: 78, size: [6, 7, 14], wind: {rise: 10}}

platforms:
  - {name: cinder, shape: cylinder, lat: -8, lon: 52, altitude: 0, radius: 1.6, height: 8}
  - {name: slab, lat: 8, lon: 96, altitude: 11, size: [3, 3, 0.5], move: {bearing: 0, distance: 5, seconds: 2}}

pads:
  - {from: summit, bearing: 170, distance: 8, target: second isle}

trees:
  - {lat: -6, lon: 6, height: 4}
  - {from: first isle, bearing: 0, distance: 7, height: 5}

scatter:
  - {what: tree, from: summit, radius: 10, count: 3, height: 4, seed: 1}
  - {what: tree, lat: 0, lon: 240, radius: 90, count: 30, seed: 2}
  - {what: rock, count: 45, seed: 3}

stars:
  - {from: first geyser, altitude: 8.5}
  - {on: cinder}
  - {lat: 10, lon: 96, altitude: 11.5}

hints:
  - {lat: 4.5, lon: 7, radius: 5, text: Jump into a geyser and it carries you up.}
