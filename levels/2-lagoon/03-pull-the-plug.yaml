# The basket is under a crater lake, and discs float. One that is left on the lake sinks with it, to
# a putt away, where one on the rim leaves an approach. The plug drains the lake for a while, and
# the valve for good.
format: 1
name: Pull the Plug
about: The basket is under the lake. Drain it.
theme: lagoon
par: 4
medal: {strokes: 3, seconds: 45}
bag: [putter, midrange, frisbee]

planets:
  - {name: reef, radius: 70, surface: sand, hills: {height: 4, size: 34, seed: 52}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {from: lake, bearing: 90, distance: 1}

terrain:
  - {shape: plateau, lat: 0, lon: 42, radius: 50, edge: 10, altitude: -1.5}
  - {shape: plateau, lat: 0, lon: 0, radius: 10, edge: 10, altitude: 3}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 7, altitude: 7}
  - {name: beach, shape: plateau, lat: -14, lon: 36, radius: 13, edge: 9, altitude: 2.1}
  - {shape: plateau, lat: -10, lon: 64, radius: 10, edge: 8, altitude: 2.1}
  - {name: stack, shape: plateau, lat: 6, lon: 47, radius: 7.5, edge: 2.5, altitude: 7}
  - {shape: plateau, lat: 0, lon: 92, radius: 25, edge: 5, altitude: 10.3} # the old volcano

patches:
  - {surface: grass, lat: 0, lon: 92, radius: 28}
  - {surface: sand, lat: 0, lon: 92, radius: 19}
  - {surface: grass, lat: 0, lon: -1, radius: 9}
  - {surface: grass, lat: -19, lon: 36, radius: 7}

water:
  - {shape: sea, altitude: 1.5}
  - {name: lake, shape: pond, lat: 0, lon: 92, altitude: 10, radius: 19, depth: 5.5, rise: -5.7}
  - {name: falls, shape: box, from: lake, bearing: 250, facing: 250, distance: 28.5, altitude: 1.5, size: [5, 6, 9.2]}

platforms:
  # Basalt columns up to the stack, and on to the rim.
  - &column {shape: cylinder, lat: 2, lon: 16, altitude: -2, radius: 1.9, height: 4.4}
  - {<<: *column, lat: 4, lon: 21, height: 5.4}
  - {<<: *column, lat: 3, lon: 26, height: 6.4}
  - {<<: *column, lat: 5.5, lon: 30.5, height: 7.4}
  - {<<: *column, lat: 4.5, lon: 35.5, height: 8.4}
  - {<<: *column, lat: 7.5, lon: 57.5, height: 9.8}
  - {<<: *column, lat: 9, lon: 62, height: 10.8}
  - {<<: *column, lat: 8, lon: 66.5, height: 11.8}
  # And to the beach.
  - {<<: *column, lat: -3, lon: 17.5, height: 4.1}
  - {<<: *column, lat: -6.5, lon: 21.5, height: 4.1}
  - {name: pillar, shape: cylinder, from: lake, bearing: 20, distance: 8, altitude: 4, radius: 1.3, height: 6.6}
  - {name: valve post, shape: cylinder, from: lake, bearing: 280, distance: 15, altitude: 6, radius: 0.9, height: 4.3}

switches:
  - {name: plug, from: lake, bearing: 170, distance: 5, trigger: step, target: lake, seconds: 3, hold: 30}
  - {on: valve post, facing: 280, trigger: disc, target: lake, seconds: 3}

trees:
  - {lat: -7, lon: 5, height: 6}
  - {from: stack, bearing: 0, distance: 5.5, height: 5}

scatter:
  - {what: tree, lat: -20, lon: 36, radius: 7, count: 5, seed: 2}
  - {what: tree, lat: 0, lon: 111, radius: 14, count: 7, seed: 1}
  - {what: tree, lat: 0, lon: 236, radius: 135, count: 75, seed: 3}
  - {what: rock, count: 35, seed: 4}

stars:
  - {on: pillar, lift: 0.4}
  - {from: falls, altitude: 5}
  - {from: lake, bearing: 110, distance: 23, lift: 1.6}

hints:
  - {lat: 1, lon: 72, radius: 10, text: "{dive} The plug is on the lake bed. It stays out for half a minute."}
