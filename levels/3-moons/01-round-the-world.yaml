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
basket: {lat: 0, lon: -42}

terrain:
  - {name: bowl, shape: crater, lat: 42, lon: 120, radius: 6, height: 2}
  - {shape: crater, lat: -45, lon: 210, radius: 5, height: 1.6}

water:
  - {shape: pond, lat: 0, lon: 150, radius: 6, depth: 2.5}

platforms:
  # The hangar, and a wall from pole to pole.
  - {name: roof, lat: 0, lon: -40, facing: 90, altitude: 4.5, size: [13, 11, 0.6]}
  - &wall {lat: 0, lon: -24, facing: 90, altitude: -1, size: [13, 1, 12]}
  - {<<: *wall, lat: 26}
  - {<<: *wall, lat: -26}
  - {<<: *wall, lat: 52}
  - {<<: *wall, lat: -52}
  - {lat: 16, lon: -40, facing: 90, altitude: -1, size: [0.8, 9, 7]}
  - {lat: -16, lon: -40, facing: 90, altitude: -1, size: [0.8, 9, 7]}
  # Hurdles on the way round.
  - {lat: 0, lon: 70, facing: 90, size: [9, 0.8, 1.3]}
  - {lat: 0, lon: 225, facing: 90, size: [9, 0.8, 1.6]}

pads:
  - {name: spring, kind: bounce, lat: 27, lon: -66, height: 7}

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
