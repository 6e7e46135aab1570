# The basket hangs overhead. Walk under the moon and throw straight up, or shoot for it from the tee.
format: 1
name: Moon Shot
about: Throw high enough and the moon catches it.
theme: moons
par: 4
medal: {strokes: 2, seconds: 35}

planets:
  - {name: home, radius: 40, gravity: 8, hills: {height: 1.5, size: 24, seed: 9}}
  - {name: moon, radius: 15, gravity: 6, resolution: 29, surface: sand, above: {lat: 0, lon: 44}, gap: 15}
  - {radius: 55, above: {lat: -30, lon: 130}, gap: 170, resolution: 24, surface: ice, hills: {height: 4}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {planet: moon, lat: 0, lon: 350}

terrain:
  - {shape: plateau, lat: 0, lon: -3, radius: 4.5, edge: 7, altitude: 3.5}
  - {name: dish, shape: crater, lat: 24, lon: 22, radius: 7, height: 3}
  - {shape: crater, lat: -35, lon: 70, radius: 10, height: 3}
  - {shape: crater, lat: 10, lon: 170, radius: 14, height: 4}
  - {name: pit, shape: crater, planet: moon, lat: 50, lon: 100, radius: 5, height: 1.6}
  - {shape: crater, planet: moon, lat: -40, lon: 280, radius: 4, height: 1.2}

patches:
  - {surface: rock, lat: 0, lon: 44, radius: 6}
  - {surface: grass, planet: moon, lat: 0, lon: 350, radius: 7}

water:
  - {shape: pond, from: dish, radius: 4, depth: 2}

platforms:
  - {name: gantry, shape: cylinder, lat: 0, lon: 44, radius: 3, height: 1.4}
  - {name: mast, shape: cylinder, planet: moon, lat: -35, lon: 60, radius: 1.2, height: 3.2}

pads:
  - {name: lift off, kind: bounce, on: gantry, radius: 1.6, height: 11}
  - {planet: moon, lat: 38, lon: 224, target: splashdown}

trees:
  - {lat: -13, lon: 12, height: 5}
  - {lat: -18, lon: 20, height: 4}

scatter:
  - {what: tree, lat: 0, lon: 205, radius: 85, count: 36, seed: 1}
  - {what: rock, count: 30, seed: 2}
  - {what: rock, planet: moon, count: 10, height: 0.8, seed: 3}

stars:
  - {on: mast}
  - {from: pit}
  - {from: dish}

markers:
  - {name: splashdown, lat: 14, lon: 52}

hints:
  - {lat: -5, lon: 34, radius: 6, text: "Throw at the moon, then follow it up on the spring."}
