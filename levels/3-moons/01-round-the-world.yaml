# The basket is just behind the tee, in a hangar that opens the other way. Go the long way round.
format: 1
name: Round the World
about: The basket is right behind you. Throw the other way.
theme: moons
par: 4
medal: {strokes: 2, seconds: 30}

planets:
  - {name: pebble, radius: 18, gravity: 8, resolution: 33, hills: {height: 0.5, size: 14, seed: 2}}
  - {radius: 40, above: {lat: 35, lon: 120}, gap: 130, resolution: 24, surface: sand, hills: {height: 3}}
  - {radius: 12, above: {lat: -40, lon: 230}, gap: 70, resolution: 16, surface: ice}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: -50}

terrain:
  - {name: bowl, shape: crater, lat: 42, lon: 120, radius: 6, height: 2}
  - {shape: crater, lat: -45, lon: 210, radius: 5, height: 1.6}

patches:
  - {surface: sand, lat: 0, lon: -56, radius: 6}

water:
  - {shape: pond, lat: 0, lon: 150, radius: 6, depth: 2.5}

platforms:
  # The hangar, and the wall that it backs on to.
  - {name: roof, lat: 0, lon: -49, facing: 90, altitude: 4.5, size: [12, 11, 0.6]}
  - &wall {lat: 0, lon: -35, facing: 90, altitude: -1, size: [8.5, 1, 8]}
  - {<<: *wall, lat: 19}
  - {<<: *wall, lat: -19}
  - {<<: *wall, lat: 38}
  - {<<: *wall, lat: -38}
  - {<<: *wall, lat: 57}
  - {<<: *wall, lat: -57}
  - {shape: cylinder, lat: 13, lon: -60, radius: 0.4, height: 5.4}
  - {shape: cylinder, lat: -13, lon: -60, radius: 0.4, height: 5.4}
  # Hurdles on the way round.
  - {lat: 0, lon: 40, facing: 90, size: [9, 0.8, 1.3]}
  - {lat: 0, lon: 225, facing: 90, size: [9, 0.8, 1.6]}

pads:
  - {name: spring, kind: bounce, lat: 26, lon: -66, height: 7}

trees:
  - {lat: 24, lon: 14, height: 3.5}
  - {lat: -27, lon: 22, height: 4.5}

scatter:
  - {what: tree, lat: -55, lon: 110, radius: 10, count: 6, height: 3.5, seed: 1}
  - {what: tree, lat: 50, lon: 220, radius: 8, count: 4, height: 3.5, seed: 2}
  - {what: rock, count: 14, height: 0.8, seed: 3}

stars:
  - {on: roof}
  - {from: bowl, lift: 2}
  - {lat: 0, lon: 150}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "On a world this small, a level drive goes most of the way round."}
