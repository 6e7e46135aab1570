# A cube with pits for pips. The basket is on the far face. The short way is through the five, and
# the safe way is west, by the two, whose pips are only water.
format: 1
name: Loaded Die
about: Six level faces, and the pips are pits.
theme: moons
par: 4
medal: {strokes: 3, seconds: 35}
bag: [putter, midrange, frisbee]

planets:
  - {name: die, radius: 30, roundness: 0.15, resolution: 65, gravity: 11.3}
  - {radius: 14, roundness: 0.15, above: {lat: 18, lon: 55}, gap: 70, resolution: 21, surface: sand}
  - {radius: 45, above: {lat: -25, lon: 150}, gap: 150, resolution: 24, surface: ice, hills: {height: 3}}

tee: {lat: 0, lon: 8, facing: 90}
basket: {lat: 0, lon: 176}

patches:
  - {surface: ice, lat: 90, lon: 0, radius: 21}
  - {surface: sand, lat: 0, lon: 270, radius: 21}
  - {surface: rock, lat: -90, lon: 0, radius: 21}

water:
  # One, behind the tee.
  - {name: ace, shape: pond, lat: 0, lon: -12, radius: 5, depth: 3}
  # Five, to the east.
  - &pip {shape: pond, lat: 24, lon: 63, radius: 4.2, depth: 1, hazard: true}
  - {<<: *pip, lat: 24, lon: 117}
  - {<<: *pip, lat: -24, lon: 63}
  - {<<: *pip, lat: -24, lon: 117}
  - {<<: *pip, name: middle pip, lat: 0, lon: 90, radius: 8.5}
  # Six, round the basket.
  - {<<: *pip, lat: 24, lon: 152}
  - {<<: *pip, lat: 26, lon: 180, radius: 4.8}
  - {<<: *pip, lat: 24, lon: 208}
  - {<<: *pip, lat: -24, lon: 152}
  - {<<: *pip, lat: -26, lon: 180, radius: 4.8}
  - {<<: *pip, lat: -24, lon: 208}
  # Three, on the ice.
  - {<<: *pip, lat: 90, lon: 0, radius: 6}
  - {<<: *pip, lat: 54, lon: 45}
  - {<<: *pip, lat: 54, lon: 225}
  # Four, on the rock.
  - {<<: *pip, lat: -54, lon: 45}
  - {<<: *pip, lat: -54, lon: 135}
  - {<<: *pip, lat: -54, lon: 225}
  - {<<: *pip, lat: -54, lon: 315}
  # Two, to the west.
  - {<<: *pip, lat: 22, lon: 294, hazard: false}
  - {<<: *pip, lat: -22, lon: 246, hazard: false}

platforms:
  # Spilt dice by the tee, and more across the middle pip.
  - {lat: 11, lon: 27, facing: 20, size: [2.6, 2.6, 1.4], surface: sand}
  - {lat: 16, lon: 31, facing: 50, size: [2.7, 2.7, 2.7], surface: ice}
  - {lat: -13, lon: 30, facing: 35, size: [2, 2, 2], surface: sand}
  - &dice {lat: 1, lon: 80, facing: 15, altitude: -1.5, size: [2.4, 2.4, 2], surface: sand}
  - {<<: *dice, lat: -1, lon: 90, facing: 40, size: [2.4, 2.4, 2.6]}
  - {<<: *dice, lat: 1, lon: 100, facing: 70}
  # A shutter guards the short way in.
  - {lat: 0, lon: 152, facing: 90, size: [14, 1, 3.5], move: {rise: 4, seconds: 1.5}}
  - {name: tumbler, lat: -90, lon: 0, lift: 0.8, size: [3, 12, 0.5], move: {spin: 40}}
  - {name: high roller, shape: cylinder, lat: -90, lon: 0, radius: 1.2, height: 2.7}

trees:
  - {lat: 22, lon: 24, height: 4.5}
  - {lat: 27, lon: 33, height: 3}
  - {lat: -22, lon: 22, height: 4}
  - {lat: -20, lon: 36, height: 5.5}

scatter:
  - {what: tree, count: 34, height: 4, seed: 1}
  - {what: rock, count: 24, height: 0.8, seed: 2}

stars:
  - {from: ace}
  - {on: high roller}
  - {lat: -1, lon: 90, altitude: 2.4}

hints:
  - {lat: 0, lon: 8, radius: 4, text: The disc follows the ground round the edges. The way west is longer and safer.}

# Scatter keeps clear of markers.
markers:
  - {lat: 0, lon: 26}
  - {lat: 0, lon: 33}
  - {lat: 0, lon: 39}
  - {lat: 0, lon: 44}
