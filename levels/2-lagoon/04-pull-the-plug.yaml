# The basket is at the bottom of a lake, and discs float. Dive for the plug, or hit the float valve.
format: 1
name: Pull the Plug
about: The basket is under the lake. Drain it.
theme: lagoon
par: 4
medal: {strokes: 2, seconds: 40}

planets:
  - {name: reef, radius: 65, surface: sand, hills: {height: 4, size: 34, seed: 52}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {from: lake, bearing: 90, distance: 1}

terrain:
  - {shape: plateau, lat: 0, lon: 24, radius: 30, edge: 10, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 0, radius: 10, edge: 10, altitude: 3}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 7, altitude: 7}
  - {shape: plateau, lat: 0, lon: 58, radius: 22, edge: 5, altitude: 8.3} # the old volcano

patches:
  - {surface: grass, lat: 0, lon: 58, radius: 25}
  - {surface: sand, lat: 0, lon: 58, radius: 16}
  - {surface: grass, lat: 0, lon: -1, radius: 9}

water:
  - {shape: sea, altitude: 1.5}
  - {name: lake, shape: pond, lat: 0, lon: 58, altitude: 8, radius: 16, depth: 6, rise: -6.2}
  - {name: falls, shape: box, lat: -7, lon: 36.5, facing: 75, altitude: 1.5, size: [5, 6, 7.4]}

platforms:
  - {shape: cylinder, lat: 3, lon: 17, altitude: -2, radius: 1.8, height: 4.6}
  - {shape: cylinder, lat: 5, lon: 21.5, altitude: -2, radius: 1.8, height: 5.8}
  - {shape: cylinder, lat: 4, lon: 26, altitude: -2, radius: 1.8, height: 7.2}
  - {shape: cylinder, lat: 6.5, lon: 30, altitude: -2, radius: 1.8, height: 8.6}
  - {shape: cylinder, lat: 5, lon: 34.2, altitude: -2, radius: 1.8, height: 9.8}
  - {name: pillar, shape: cylinder, from: lake, bearing: 20, distance: 8, altitude: 2, radius: 1.3, height: 6.6}
  - {name: valve post, shape: cylinder, from: lake, bearing: 265, distance: 12, altitude: 4, radius: 0.9, height: 4.3}

switches:
  - {name: plug, from: lake, bearing: 170, distance: 4.5, trigger: step, target: lake, seconds: 4}
  - {on: valve post, facing: 270, trigger: disc, target: lake, seconds: 4}

trees:
  - {lat: -7, lon: 6, height: 6}

scatter:
  - {what: tree, lat: 0, lon: 76, radius: 14, count: 7, seed: 1}
  - {what: tree, lat: 0, lon: 215, radius: 130, count: 75, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {on: pillar, lift: 0.6}
  - {from: falls}
  - {from: lake, bearing: 110, distance: 20, lift: 1.6}

hints:
  - {lat: 2, lon: 40, radius: 6, text: "{dive} The plug is on the lake bed. Fetch the high star first."}
