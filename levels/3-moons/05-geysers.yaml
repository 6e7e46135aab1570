# Pillars in a molten sea, and only short discs. Throw over each gap and then across the pillar, or
# send the disc through the geyser, whose lift carries it to the far side.
format: 1
name: Geysers
about: Rising air lifts the disc, and you.
theme: moons
par: 5
medal: {strokes: 3, seconds: 40}
bag: [putter, frisbee]

planets:
  - {name: ember, radius: 50, surface: rock, hills: {height: 4, size: 24, seed: 19}}
  - {radius: 18, above: {lat: 30, lon: 100}, gap: 80, resolution: 20, hills: {height: 1, size: 12}}
  - {radius: 50, above: {lat: -40, lon: 40}, gap: 180, resolution: 24, surface: ice, hills: {height: 4}}

tee: {lat: 0.5, lon: -4, facing: 87}
basket: {lat: 0, lon: 105}

terrain:
  - {shape: plateau, lat: 0, lon: 52, radius: 58, edge: 10, altitude: -1}
  - {shape: plateau, lat: 0, lon: -1, radius: 9, edge: 3, altitude: 4}
  - {name: first isle, shape: plateau, lat: 4, lon: 35, radius: 11, edge: 2.5, altitude: 5}
  - {name: second isle, shape: plateau, lat: -5, lon: 69.5, radius: 10, edge: 2.5, altitude: 7}
  - {name: summit, shape: plateau, lat: 0, lon: 104, radius: 10.5, edge: 2.5, altitude: 10}

patches:
  - {surface: grass, lat: 0, lon: -1, radius: 9}
  - {surface: sand, from: first isle, radius: 11}
  - {surface: sand, from: second isle, radius: 10}
  - {surface: grass, from: summit, radius: 10}

water:
  - {shape: sea, altitude: 1.5, hazard: true}

wind_zones:
  - {name: first geyser, lat: 1.8, lon: 15.8, altitude: 1, facing: 84, size: [8, 9, 8], wind: {rise: 5.5}}
  - {name: second geyser, lat: -0.7, lon: 52.8, altitude: 1, facing: 105, size: [8, 10, 11], wind: {rise: 5.5}}
  - {name: third geyser, lat: -2.7, lon: 86.5, altitude: 1, facing: 82, size: [8, 9.5, 14], wind: {rise: 6}}

platforms:
  - {name: cinder, shape: cylinder, lat: -9, lon: 50.5, altitude: -1, radius: 1.8, height: 9}
  - {name: chimney, shape: cylinder, lat: 6, lon: 85, altitude: -1, radius: 1.6, height: 12.5}

pads:
  - {from: summit, bearing: 170, distance: 8, target: second isle}

trees:
  - {lat: -7, lon: 2, height: 4}
  - {from: first isle, bearing: 0, distance: 7.5, height: 5}
  - {from: first isle, bearing: 335, distance: 8, height: 3.5}
  - {from: second isle, bearing: 185, distance: 7.5, height: 4.5}

rocks:
  # The vents, and some crags.
  - &vent {from: first geyser, altitude: 0.5, height: 2}
  - {<<: *vent, from: second geyser}
  - {<<: *vent, from: third geyser}
  - &crag {lat: 20, lon: 14, altitude: 0, height: 4.5}
  - {<<: *crag, lat: -16, lon: 20, height: 3.5}
  - {<<: *crag, lat: -24, lon: 42, height: 5.5}
  - {<<: *crag, lat: 22, lon: 62, height: 5}
  - {<<: *crag, lat: -24, lon: 92, height: 4}

scatter:
  - {what: tree, from: summit, radius: 10, count: 3, height: 4, seed: 1}
  - {what: tree, lat: 0, lon: 235, radius: 90, count: 30, seed: 2}
  - {what: rock, count: 45, seed: 3}

stars:
  - {from: first geyser, altitude: 8.5}
  - {on: cinder}
  - {on: chimney}

hints:
  - {from: tee, radius: 4, text: A geyser carries the disc well past the ring.}
  - {lat: 3, lon: 7, radius: 4, text: Run into a geyser and it carries you up.}
