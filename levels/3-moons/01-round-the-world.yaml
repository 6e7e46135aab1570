# The basket is behind the tee, in a hangar that opens the other way. Two throws go round
# the world to it, or one that is low and straight enough to fly in at the door.
format: 1
name: Round the World
about: The basket is right behind you. Throw the other way.
theme: moons
par: 3
medal: {strokes: 2, seconds: 20}

planets:
  - {name: pebble, radius: 22, gravity: 7.5, resolution: 39, hills: {height: 0.5, size: 14, seed: 2}}
  # These two are scenery.
  - {radius: 40, above: {lat: 35, lon: 120}, gap: 130, resolution: 24, surface: sand, hills: {height: 3}}
  - {radius: 12, above: {lat: -40, lon: 230}, gap: 70, resolution: 16, surface: ice}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: -104}

terrain:
  - {name: bowl, shape: crater, lat: 42, lon: 120, radius: 6, height: 2}
  - {shape: crater, lat: -45, lon: 210, radius: 5, height: 1.6}

patches:
  - {surface: sand, lat: 0, lon: -104, radius: 6}
  - {surface: rock, from: bowl, radius: 7}

water:
  - {shape: pond, lat: 0, lon: 140, radius: 6, depth: 2.5}

platforms:
  # The hangar.
  - {name: roof, lat: 0, lon: -104, facing: 90, altitude: 4.8, size: [13, 10, 0.6]}
  - &side {lat: 13, lon: -104, facing: 90, altitude: -1, size: [0.8, 9, 6.4]}
  - {<<: *side, lat: -13}
  - {lat: 0, lon: -94, facing: 90, altitude: -1, size: [11.5, 0.8, 6.2]}
  # The wall across the short way.
  - &wall {lat: 0, lon: -38, facing: 90, altitude: -1, size: [12.5, 1.4, 15]}
  - &panel {<<: *wall, lat: 19, size: [12, 1, 13]}
  - {<<: *panel, lat: -19}
  - &buttress {<<: *wall, lat: 38, size: [11, 1.4, 10]}
  - {<<: *buttress, lat: -38}
  - &stub {<<: *wall, lat: 56, size: [9, 1, 6]}
  - {<<: *stub, lat: -56}
  # Hurdles on the way round, and a hoop to aim by.
  - &hurdle {lat: 0, lon: 85, facing: 90, size: [9, 0.8, 1.2]}
  - {<<: *hurdle, lon: 190}
  - &post {shape: cylinder, lat: 15, lon: 30, radius: 0.45, height: 7.4}
  - {<<: *post, lat: -15}
  - {lat: 0, lon: 30, facing: 90, altitude: 6, size: [16.5, 1, 0.6]}

pads:
  - {name: spring, kind: bounce, lat: 24, lon: -110, height: 7.5}

trees:
  - {lat: 26, lon: 12, height: 3.5}
  - {lat: -29, lon: 18, height: 4.5}

scatter:
  - {what: tree, lat: -50, lon: 110, radius: 10, count: 7, height: 3.5, seed: 1}
  - {what: tree, lat: 48, lon: 200, radius: 8, count: 5, height: 3.5, seed: 2}
  - {what: tree, lat: 90, lon: 0, radius: 8, count: 6, height: 7, seed: 4}
  - {what: tree, lat: -90, lon: 0, radius: 8, count: 6, height: 7, seed: 5}
  - {what: rock, count: 14, height: 0.8, seed: 3}

stars:
  - {on: roof}
  - {from: bowl, lift: 2}
  - {lat: 0, lon: 140}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "Turn your back on the wall and take a driver. It goes most of the way round."}
