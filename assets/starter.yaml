# A hole for Hyzer. Keep `hyzer play` open on this file: each save shows at once.
# `hyzer check` lists its faults, `hyzer solve` suggests a par, and `hyzer format` lists every key.
# Lengths are metres and angles degrees. A bearing of 0 is north, and 90 east.
format: 1
name: New Hole
par: 3
theme: meadow # or lagoon, or moons

planets:
  - name: home
    radius: 60 # at this size, a degree of lat or lon is about a metre
    hills: {height: 1.5, size: 30, seed: 1} # another seed gives other hills

tee: {lat: 0, lon: 0, facing: 90}
# A place is lat and lon, or a bearing and a distance from something that has a name.
basket: {from: tee, bearing: 90, distance: 75}

water:
  - {name: pond, shape: pond, lat: 0, lon: 35, radius: 11, depth: 3}

platforms:
  # A size is [across, along, tall].
  - {name: step, lat: -12, lon: 55, size: [4, 4, 1]}

stars:
  - {on: step}
  - {from: pond} # on its bed: dive for it
  - {lat: 16, lon: 20}

scatter:
  - {what: tree, count: 40, seed: 3}
  - {what: rock, count: 15, seed: 2}

# More to try: take the # off the lines below.
#wind: {bearing: 0, speed: 3}
#pads:
#  - {from: tee, bearing: 180, distance: 6, target: step}
#gates:
#  - {name: door, from: basket, bearing: 270, distance: 6, facing: 90, size: [10, 0.5, 4]}
#switches:
#  - {from: basket, bearing: 250, distance: 14, target: door}
