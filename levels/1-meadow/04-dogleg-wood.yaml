# Two wooded hills stand on the line. Hook left round the first and bend right round the second,
# or play straight from corner to corner and take a stroke more.
format: 1
name: Dogleg Wood
about: Bank the disc and it bends round the trees.
theme: meadow
par: 4
medal: {strokes: 3, seconds: 40}
bag: [putter, midrange, driver, turnover]

planets:
  - {name: home, radius: 75, hills: {height: 4, size: 46, seed: 31}}

tee: {lat: 0, lon: 0, facing: 105}
basket: {lat: -2, lon: 116}

terrain:
  - {shape: plateau, lat: 0, lon: 30, radius: 46, edge: 10, altitude: 1.2}
  - {shape: plateau, lat: 0, lon: 92, radius: 46, edge: 10, altitude: 1.2}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 7, altitude: 4}
  - {name: first wood, shape: mound, lat: 7, lon: 30, radius: 19, height: 5}
  - {name: second wood, shape: mound, lat: -8, lon: 88, radius: 19, height: 5}
  - {shape: mound, lat: -6, lon: 127, radius: 12, height: 3}

patches:
  - {surface: sand, lat: -17, lon: 58, radius: 6}
  - {surface: sand, lat: 9, lon: 114, radius: 5}

water:
  - {shape: sea, altitude: 0}
  # A creek that every line has to cross. Ponds that overlap make one water.
  - &creek {shape: pond, lat: -7, lon: 43, altitude: 0.8, radius: 5, depth: 1.8}
  - {<<: *creek, lat: -12, lon: 41}
  - {<<: *creek, lat: -17, lon: 42}
  - {<<: *creek, lat: -22, lon: 45}
  - {<<: *creek, lat: -3, lon: 46}
  - {<<: *creek, name: spring, lat: 3, lon: 49, radius: 6, depth: 3.5}
  - {<<: *creek, lat: 14, lon: 98, radius: 7}

platforms:
  - {name: footbridge, lat: -9.5, lon: 42, facing: 100, altitude: 0.9, size: [2, 13, 0.4], surface: sand}
  # Fallen logs to hurdle.
  - &log {lat: -9, lon: 20, facing: 110, size: [9, 1, 1], surface: sand}
  - {<<: *log, lat: 6, lon: 73, facing: 60}
  - {<<: *log, lat: 9, lon: 85, facing: 95}
  # Stumps up to a tree house.
  - &stump {shape: cylinder, lat: 12, lon: 60, altitude: 0.8, radius: 1.4, height: 1.8, surface: sand}
  - {<<: *stump, lat: 15, lon: 62.5, height: 3.2}
  - {<<: *stump, lat: 18, lon: 60, height: 4.6}
  - {<<: *stump, name: mast, lat: 21.5, lon: 63.5, radius: 0.7, height: 5.6}
  - {name: tree house, on: mast, size: [4.5, 4.5, 0.4], surface: sand}

# The giants at the corners.
trees:
  - {lat: -1, lon: 22, height: 13}
  - {lat: -2, lon: 29, height: 16}
  - {lat: -0.5, lon: 36, height: 14}
  - {lat: 0, lon: 80, height: 13}
  - {lat: 1, lon: 88, height: 16}
  - {lat: -1, lon: 95, height: 14}

scatter:
  - {what: tree, from: first wood, radius: 13, count: 14, height: 12, seed: 1}
  - {what: tree, from: first wood, radius: 14, count: 14, height: 4.5, seed: 8}
  - {what: tree, lat: 25, lon: 29, radius: 15, count: 18, height: 11, seed: 2}
  - {what: tree, from: second wood, radius: 13, count: 14, height: 12, seed: 7}
  - {what: tree, from: second wood, radius: 14, count: 14, height: 4.5, seed: 9}
  - {what: tree, lat: -26, lon: 87, radius: 15, count: 18, height: 11, seed: 10}
  - {what: tree, lat: -29, lon: 26, radius: 12, count: 8, height: 6, seed: 6}
  - {what: tree, lat: 29, lon: 92, radius: 12, count: 8, height: 6, seed: 11}
  - {what: tree, lat: 28, lon: 62, radius: 11, count: 9, height: 7, seed: 12}
  - {what: tree, lat: -30, lon: 62, radius: 11, count: 7, height: 6, seed: 13}
  - {what: tree, lat: 0, lon: 238, radius: 148, count: 100, seed: 3}
  - {what: rock, count: 45, seed: 4}

stars:
  - {on: tree house}
  - {from: spring}
  - {from: second wood}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "{aim} While aiming, move left or right to bank the disc and bend its flight."}
  - {lat: 0, lon: 60, radius: 8, text: The turnover bends right. So does a forehand.}
