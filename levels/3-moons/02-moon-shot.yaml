# The basket is on the far side of the moon. Throw to the gantry and then straight up, or shoot for
# the moon from the tee.
format: 1
name: Moon Shot
about: Throw high enough and the moon catches it.
theme: moons
par: 4
medal: {strokes: 3, seconds: 35}
bag: [putter, frisbee]

planets:
  - {name: home, radius: 40, gravity: 8, hills: {height: 1.5, size: 24, seed: 9}}
  - {name: moon, radius: 19, gravity: 8, resolution: 35, surface: sand, above: {lat: 0, lon: 68}, gap: 15}
  - {radius: 55, above: {lat: -30, lon: 130}, gap: 170, resolution: 24, surface: ice, hills: {height: 4}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {from: green}

terrain:
  - {shape: plateau, lat: 0, lon: -3, radius: 4.5, edge: 8, altitude: 4.5}
  - {name: dish, shape: crater, lat: 24, lon: 26, radius: 7, height: 3}
  - {shape: crater, lat: -35, lon: 70, radius: 10, height: 3}
  - {shape: crater, lat: 10, lon: 170, radius: 14, height: 4}
  - {name: pit, shape: crater, planet: moon, lat: 50, lon: 170, radius: 5, height: 1.6}
  - {shape: crater, planet: moon, lat: -40, lon: 280, radius: 4, height: 1.2}
  - {name: green, shape: plateau, planet: moon, lat: 0, lon: 68, radius: 6.5, edge: 1.5, altitude: 3}

patches:
  - {surface: rock, lat: 0, lon: 68, radius: 7}
  - {surface: grass, from: green, radius: 7}
  - {surface: rock, from: pit, radius: 6}

water:
  - {shape: pond, from: dish, radius: 4, depth: 2}
  - {shape: pond, planet: moon, lat: 8, lon: 335, radius: 5, depth: 2}

platforms:
  - {name: gantry, shape: cylinder, lat: 0, lon: 68, radius: 3, height: 1.4}
  - {name: mast, shape: cylinder, planet: moon, lat: -35, lon: 150, radius: 1.4, height: 2.6}
  # Steps up to the green.
  - &step {shape: cylinder, from: green, bearing: 270, distance: 9, radius: 1.8, height: 1.5}
  - {<<: *step, bearing: 30}
  - {<<: *step, bearing: 150}

pads:
  - {name: lift off, on: gantry, radius: 1.6, target: touchdown}
  - {planet: moon, lat: 30, lon: 238, target: splashdown}

trees:
  - {lat: -13, lon: 12, height: 5}
  - {lat: -18, lon: 22, height: 4}
  - {lat: 11, lon: 8, height: 3.5}

scatter:
  - {what: tree, lat: 0, lon: 210, radius: 90, count: 40, seed: 1}
  - {what: rock, count: 30, seed: 2}
  - {what: rock, planet: moon, count: 12, height: 0.8, seed: 3}
  - {what: tree, planet: moon, count: 14, height: 4, seed: 4}

stars:
  - {on: mast}
  - {from: pit}
  - {from: dish}

markers:
  - {name: touchdown, planet: moon, lat: -4, lon: 254}
  - {name: splashdown, lat: 14, lon: 72}

hints:
  - {lat: -5, lon: 54, radius: 9, text: "Throw at the moon, then follow it up from the gantry."}
