# One obstacle in each direction from the tee.
format: 1
name: Obstacles
par: 3
planets: [{radius: 60}]
tee: {lat: 0, lon: 0}
basket: {from: tee, bearing: 270, distance: 4}
trees:
  - {name: oak, from: tee, bearing: 0, distance: 6, height: 8}
rocks:
  - {name: boulder, from: tee, bearing: 90, distance: 6, height: 2.5}
wind_zones:
  - {name: draught, from: tee, bearing: 180, distance: 12, size: [8, 8, 10], wind: {rise: 8}}
