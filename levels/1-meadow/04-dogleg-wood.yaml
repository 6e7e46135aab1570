# A tall wood stands in the way. Curve round its right side, or thread the lane through its middle.
format: 1
name: Dogleg Wood
about: Bank the disc and it bends round the trees.
theme: meadow
par: 4
medal: {strokes: 3, seconds: 40}

planets:
  - {name: home, radius: 75, hills: {height: 4, size: 46, seed: 31}}

tee: {lat: 0, lon: 0, facing: 100}
basket: {lat: 5, lon: 92}

terrain:
  - {shape: plateau, lat: 0, lon: 38, radius: 58, edge: 10, altitude: 1.2}
  - {shape: plateau, lat: 0, lon: -2, radius: 4.5, edge: 7, altitude: 4}
  - {shape: plateau, lat: 4, lon: 84, radius: 24, edge: 10, altitude: 1.2}
  - {shape: mound, lat: 16, lon: 36, radius: 22, height: 3}
  - {shape: mound, lat: -26, lon: 46, radius: 14, height: 2}

patches:
  - {surface: sand, lat: -4, lon: 82, radius: 5}
  - {surface: rock, lat: 0, lon: 30, radius: 2.5}
  - {surface: rock, lat: 0.5, lon: 36, radius: 2.5}

water:
  - {shape: sea, altitude: 0}
  # A creek that every line has to cross.
  - &creek {shape: pond, lat: 12, lon: 58, altitude: 0.8, radius: 5, depth: 1.8}
  - {<<: *creek, lat: 6, lon: 57}
  - {<<: *creek, lat: 0, lon: 56}
  - {<<: *creek, lat: -6, lon: 54}
  - {<<: *creek, lat: -11, lon: 50.5}
  - {<<: *creek, name: spring, lat: -16, lon: 53, radius: 6, depth: 3.5}

platforms:
  - {lat: 1, lon: 56, facing: 95, altitude: 1, size: [1.4, 12, 0.5], surface: sand}
  # Stumps up to a tree house.
  - {shape: cylinder, lat: 7, lon: 20, radius: 1.3, height: 1.4, surface: sand}
  - {shape: cylinder, lat: 10, lon: 22, radius: 1.3, height: 2.4, surface: sand}
  - {shape: cylinder, lat: 13, lon: 20, radius: 1.3, height: 4, surface: sand}
  - {name: tree house, lat: 17, lon: 21.5, altitude: 7, size: [4, 4, 0.4], surface: sand}

trees:
  # The lane runs between these two rows.
  - {lat: 3.9, lon: 25, height: 11}
  - {lat: 4.2, lon: 31, height: 12}
  - {lat: 4.6, lon: 37, height: 12}
  - {lat: 5, lon: 43, height: 11}
  - {lat: -3.7, lon: 26, height: 11}
  - {lat: -3.6, lon: 32, height: 12}
  - {lat: -3.2, lon: 38, height: 11}
  - {lat: -2.8, lon: 44, height: 10}

scatter:
  - {what: tree, lat: 18, lon: 38, radius: 15, count: 22, height: 10, seed: 1}
  - {what: tree, lat: 33, lon: 30, radius: 14, count: 14, height: 8, seed: 2}
  - {what: tree, lat: -34, lon: 36, radius: 12, count: 10, height: 6, seed: 6}
  - {what: tree, lat: 0, lon: 228, radius: 160, count: 150, seed: 3}
  - {what: tree, lat: 17, lon: 74, radius: 11, count: 9, height: 8, seed: 7}
  - {what: rock, count: 45, seed: 4}

stars:
  - {on: tree house}
  - {from: spring}
  - {lat: 0.5, lon: 35, lift: 1.7}

hints:
  - {lat: 0, lon: 0, radius: 4, text: "{aim} While aiming, move left or right to bank the disc and bend its flight."}

markers:
  - {name: corner, lat: -13, lon: 38}
