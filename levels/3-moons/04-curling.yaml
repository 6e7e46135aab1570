# An ice moon, with the tee in one ring wall and the basket in another. Both clear the ice by a hand,
# so the stone goes under and you go over. A slide that misses the sweepers and the rough saves a stroke.
format: 1
name: Curling
about: Slide the stone under the walls, and bounce over them.
theme: moons
par: 4
medal: {strokes: 3, seconds: 40}
bag: [stone, putter]

# A disc of the level's own.
discs:
  - {name: stone, title: Stone, use: It hardly flies at all. On ice it slides a long way., color: "#c9d4e6",
     numbers: [3, 1, 0, 0], mass: 1.2, inertia: 0.009, top_speed: 19, pitch: -6}

planets:
  - {name: rink, radius: 45, surface: ice, resolution: 65}
  - {radius: 16, above: {lat: 40, lon: 80}, gap: 60, resolution: 20, hills: {height: 1, size: 12}}
  - {radius: 60, above: {lat: -35, lon: 120}, gap: 190, resolution: 24, surface: sand, hills: {height: 4}}

tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 160}

terrain:
  - {shape: mound, lat: 42, lon: 50, radius: 16, height: 5}
  - {shape: mound, lat: -42, lon: 80, radius: 16, height: 6}
  - {shape: crater, lat: 15, lon: 225, radius: 14, height: 4}
  - {shape: mound, lat: -10, lon: 295, radius: 20, height: 6}

patches:
  - {surface: grass, lat: 0, lon: -4, radius: 5.5}
  - {surface: sand, from: basket, radius: 6} # the house
  - {surface: grass, lat: 20, lon: 56, radius: 8} # the rough
  - {surface: grass, lat: -19, lon: 100, radius: 9}
  - {surface: grass, lat: 42, lon: 50, radius: 15}
  - {surface: grass, lat: -42, lon: 80, radius: 15}
  - {surface: rock, lat: 15, lon: 225, radius: 18}
  - {surface: grass, lat: -10, lon: 295, radius: 19}

water:
  - {name: ice hole, shape: pond, lat: -13, lon: 72, radius: 4.5, depth: 3.5}
  - {shape: pond, lat: 1, lon: 120, radius: 3.5, depth: 2}

platforms:
  # Each ring is six walls on six piers.
  - &wall {from: tee, bearing: 90, facing: 90, distance: 12, altitude: 0.9, size: [14, 1.2, 6]}
  - {<<: *wall, bearing: 150, facing: 150}
  - {<<: *wall, bearing: 210, facing: 210}
  - {<<: *wall, bearing: 270, facing: 270}
  - {<<: *wall, bearing: 330, facing: 330}
  - {<<: *wall, bearing: 30, facing: 30}
  - &pier {shape: cylinder, from: tee, bearing: 0, distance: 13.7, radius: 1.5, height: 7.8, surface: sand}
  - {<<: *pier, bearing: 60}
  - {<<: *pier, bearing: 120, name: first pier}
  - {<<: *pier, bearing: 180}
  - {<<: *pier, bearing: 240}
  - {<<: *pier, bearing: 300}
  - &far-wall {<<: *wall, from: basket}
  - {<<: *far-wall, bearing: 150, facing: 150}
  - {<<: *far-wall, bearing: 210, facing: 210}
  - {<<: *far-wall, bearing: 270, facing: 270}
  - {<<: *far-wall, bearing: 330, facing: 330}
  - {<<: *far-wall, bearing: 30, facing: 30}
  - &far-pier {<<: *pier, from: basket}
  - {<<: *far-pier, bearing: 60}
  - {<<: *far-pier, bearing: 120}
  - {<<: *far-pier, bearing: 180}
  - {<<: *far-pier, bearing: 240}
  - {<<: *far-pier, bearing: 300, name: last pier}
  # The sweepers.
  - &sweeper {shape: cylinder, lat: -10, lon: 46, radius: 1.8, height: 1.1, move: {bearing: 0, distance: 15, seconds: 2.5}}
  - {<<: *sweeper, lon: 94, move: {bearing: 0, distance: 15, seconds: 2}}

# A spring on each side of each ring.
pads:
  - &spring {kind: bounce, lat: 4.5, lon: 11, radius: 1.4, height: 9.5}
  - {<<: *spring, lat: -6.5, lon: 20}
  - {<<: *spring, lat: 5.5, lon: 140}
  - {<<: *spring, lat: -4.5, lon: 149.5}

trees:
  - {lat: 6, lon: -3, height: 3.5}
  - {lat: -6, lon: -3, height: 4}
  - {lat: 22, lon: 54, height: 5}
  - {lat: -22, lon: 102, height: 5}

scatter:
  - {what: tree, lat: 42, lon: 50, radius: 13, count: 9, seed: 1}
  - {what: tree, lat: -42, lon: 80, radius: 13, count: 9, seed: 2}
  - {what: tree, lat: -10, lon: 295, radius: 16, count: 12, seed: 3}
  - {what: rock, lat: 15, lon: 225, radius: 18, count: 12, seed: 4}
  - {what: rock, lat: 31, lon: 112, radius: 11, count: 7, height: 2, seed: 5}
  - {what: rock, lat: -28, lon: 42, radius: 11, count: 7, height: 2, seed: 6}
  - {what: rock, lat: 70, lon: 180, radius: 30, count: 12, height: 2, seed: 7}
  - {what: rock, lat: -65, lon: 180, radius: 34, count: 12, height: 2, seed: 8}

stars:
  - {from: ice hole}
  - {on: first pier}
  - {on: last pier}

hints:
  - {lat: 0, lon: 0, radius: 4, text: Throw the stone low. On ice it keeps going.}
