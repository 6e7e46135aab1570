# Four worlds in a row: grass, ice, water and sand. Take them one at a time, or fly past one.
format: 1
name: Grand Tour
about: Four worlds, one disc.
theme: moons
par: 6
bag: [putter, midrange, frisbee]
medal: {strokes: 4, seconds: 75}

planets:
  - {name: home, radius: 26, gravity: 7, resolution: 41, hills: {height: 1, size: 18, seed: 4}}
  - {name: frost, radius: 13, gravity: 6, resolution: 25, surface: ice, center: [24, 47, 0]}
  - {name: drop, radius: 14, gravity: 6, resolution: 29, surface: sand, center: [20, 89, 8]}
  - {name: dune, radius: 19, gravity: 7, resolution: 33, surface: sand, center: [42, 130, 0],
     hills: {height: 0.8, size: 12, seed: 6}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {planet: dune, lat: 0, lon: 330}

terrain:
  - {shape: crater, lat: 45, lon: 200, radius: 9, height: 3}
  - {name: north isle, shape: plateau, planet: drop, lat: 0, lon: 60, radius: 4.5, edge: 4, altitude: 2.8}
  - {name: south isle, shape: plateau, planet: drop, lat: -10, lon: 275, radius: 4.5, edge: 4, altitude: 2.8}
  - {name: hollow, shape: crater, planet: dune, lat: 55, lon: 120, radius: 6, height: 2}

patches:
  - {surface: grass, planet: frost, lat: 0, lon: 243, radius: 7}
  - {surface: grass, planet: frost, lat: 10, lon: 95, radius: 6}
  - {surface: grass, from: north isle, radius: 4}
  - {surface: grass, from: south isle, radius: 4}
  - {surface: grass, planet: dune, lat: 0, lon: 330, radius: 9}

water:
  - {shape: sea, planet: drop, altitude: 2.3}
  # A waterspout from the water world to the last.
  - {name: spout, shape: box, planet: drop, lat: -10, lon: 62, altitude: 2.3, size: [2.4, 2.4, 8], current: {rise: 3}}

platforms:
  - {name: spike, shape: cylinder, planet: frost, lat: 75, lon: 0, radius: 1.1, height: 3, surface: ice}

pads:
  - {name: to frost, kind: bounce, lat: 0, lon: 63, radius: 1.6, height: 10}
  - {planet: frost, lat: -18, lon: 243, radius: 1, target: way home}
  - {name: to drop, kind: bounce, planet: frost, lat: 10, lon: 95, radius: 1.6, height: 9}
  - {from: south isle, bearing: 180, distance: 3, radius: 1, target: frost green}
  - {planet: dune, lat: -35, lon: 242, radius: 1, target: south isle}

trees:
  - {lat: 18, lon: 14, height: 4.5}
  - {lat: -20, lon: 20, height: 3.5}
  - {lat: -24, lon: 10, height: 5}

scatter:
  - {what: tree, lat: 0, lon: 225, radius: 48, count: 26, height: 4, seed: 1}
  - {what: rock, count: 16, height: 0.9, seed: 2}
  - {what: tree, planet: dune, lat: 0, lon: 90, radius: 22, count: 9, height: 3.5, seed: 3}
  - {what: rock, planet: dune, count: 12, height: 0.8, seed: 4}

stars:
  - {on: spike}
  - {planet: drop, lat: 70, lon: 180}
  - {from: hollow, lift: 1.5}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "Throw to the next world, then follow it."}

markers:
  - {name: way home, lat: -18, lon: 63}
  - {name: frost green, planet: frost, lat: -8, lon: 95}
