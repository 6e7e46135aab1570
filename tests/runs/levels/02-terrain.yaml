# Every way to shape the ground, in a row along the equator, with things that grow on it.
format: 1
name: Terrain
par: 3
planets: [{radius: 40, hills: {height: 0.4, size: 20, seed: 3}}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 200}
terrain:
  - {name: hill, shape: mound, lat: 0, lon: 25, radius: 9, height: 3}
  - {name: bowl, shape: crater, lat: 0, lon: 55, radius: 8, height: 2.5}
  - {name: mesa, shape: plateau, lat: 0, lon: 90, radius: 4, height: 2, edge: 5}
patches:
  - {name: rink, surface: ice, lat: 0, lon: 130, radius: 10}
  - {surface: sand, lat: 0, lon: 165, radius: 8}
scatter:
  - {what: rock, lat: 0, lon: 175, radius: 6, count: 30, height: 0.6}
hints:
  - {lat: 0, lon: 5, text: Head east.}
