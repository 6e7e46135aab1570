# Four worlds in a zigzag: grass, ice, water and sand. Cross each to the foot of the next and throw
# up, or throw at a slant so that one flight does both.
format: 1
name: Grand Tour
about: Four worlds, one disc.
theme: moons
par: 6
medal: {strokes: 4, seconds: 60}
bag: [putter, frisbee]

# Each world hangs over a place on the one before.
planets:
  - {name: home, radius: 26, gravity: 9, resolution: 41, hills: {height: 1, size: 18, seed: 4}}
  - {name: frost, radius: 23, gravity: 9.5, resolution: 37, surface: ice, above: {lat: 0, lon: 55}, gap: 13}
  - {name: drop, radius: 21, gravity: 9.5, resolution: 37, surface: sand, above: {planet: frost, lat: 0, lon: 110}, gap: 13}
  - {name: dune, radius: 24, gravity: 9.5, resolution: 39, surface: sand, above: {planet: drop, lat: 0, lon: 50}, gap: 13,
     hills: {height: 0.8, size: 12, seed: 6}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {planet: dune, lat: 0, lon: 305}

terrain:
  - {shape: crater, lat: 45, lon: 200, radius: 9, height: 3}
  - {name: near isle, shape: plateau, planet: drop, lat: 0, lon: 292, radius: 8, edge: 4, altitude: 2.7}
  - {name: far isle, shape: plateau, planet: drop, lat: 0, lon: 45, radius: 8, edge: 4, altitude: 2.7}
  - {name: hollow, shape: crater, planet: dune, lat: 55, lon: 250, radius: 6, height: 2}

patches:
  - {surface: rock, lat: 0, lon: 55, radius: 5}
  - {surface: grass, planet: frost, lat: 0, lon: 235, radius: 8}
  - {surface: grass, planet: frost, lat: 0, lon: 110, radius: 8}
  - {surface: grass, from: near isle, radius: 7}
  - {surface: grass, from: far isle, radius: 7}
  - {surface: grass, from: basket, radius: 9}

water:
  - {shape: sea, planet: drop, altitude: 2.3}
  # A waterspout from the water world to the last.
  - {name: spout, shape: box, planet: drop, lat: 0, lon: 52, altitude: 2.3, size: [2.4, 2.4, 7], current: {rise: 3}}

platforms:
  - {name: spike, shape: cylinder, planet: frost, lat: 50, lon: 170, radius: 1.6, height: 1.9}

# There and back between each pair.
pads:
  - {lat: 0, lon: 55, radius: 1.4, target: on frost}
  - {planet: frost, lat: -18, lon: 235, radius: 1, target: way home}
  - {planet: frost, lat: 6, lon: 110, radius: 1.4, target: near isle}
  - {from: near isle, bearing: 180, distance: 4, radius: 1, target: back on frost}
  - {planet: dune, lat: -24, lon: 230, radius: 1, target: back on drop}

trees:
  - {lat: 18, lon: 14, height: 4.5}
  - {lat: -20, lon: 20, height: 3.5}
  - {lat: -24, lon: 10, height: 5}
  - {planet: frost, lat: 20, lon: 222, height: 3}
  - {planet: frost, lat: -20, lon: 96, height: 3}
  - {from: near isle, bearing: 0, distance: 5, height: 2.5}

scatter:
  - {what: tree, lat: 0, lon: 215, radius: 50, count: 28, height: 4, seed: 1}
  - {what: rock, count: 16, height: 0.9, seed: 2}
  - {what: rock, planet: frost, count: 12, height: 1.2, seed: 5}
  - {what: tree, planet: dune, lat: 0, lon: 110, radius: 36, count: 14, height: 3.5, seed: 3}
  - {what: rock, planet: dune, count: 12, height: 0.8, seed: 4}

stars:
  - {on: spike, lift: 0.5}
  - {planet: drop, lat: 50, lon: 350}
  - {from: hollow, lift: 1.5}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "Throw to the next world, then follow it."}
  - {from: far isle, bearing: 270, distance: 3, radius: 5, text: "{jump} The spout leads to the last world."}

markers:
  - {name: on frost, planet: frost, lat: 3, lon: 235}
  - {name: way home, lat: -13, lon: 55}
  - {name: back on frost, planet: frost, lat: -12, lon: 112}
  - {name: back on drop, from: far isle, bearing: 180, distance: 4}
