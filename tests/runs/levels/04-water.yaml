# A pond to the east, a column of water to the north, and a hazard to the west.
format: 1
name: Water
par: 3
planets: [{radius: 60}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 70}
water:
  - {name: pond, shape: pond, lat: 0, lon: 24, radius: 20, depth: 4, current: {bearing: 0, speed: 0.5}}
  - {name: column, shape: box, lat: 12, lon: 0, size: [4, 4, 8]}
  - {name: acid, shape: pond, lat: 0, lon: -14, radius: 9, hazard: true}
stars:
  - {name: pearl, lat: 0, lon: 24}
  - {name: crest, lat: 12, lon: 0, lift: 7}
