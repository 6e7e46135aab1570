# Platforms, a bounce pad, and a switch of each kind.
format: 1
name: Machines
par: 3
planets: [{radius: 60}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 60}
platforms:
  - {name: ramp, shape: ramp, lat: 0, lon: 8, facing: 90, size: [3, 6, 2]}
  - {name: drum, shape: cylinder, lat: 0, lon: 13, radius: 2.2, height: 2, move: {spin: 60}}
  - {name: lift, shape: box, lat: 0, lon: 20, size: [4, 4, 0.4], move: {rise: 5, seconds: 2, pause: 1}}
pads:
  - {name: spring, lat: 0, lon: 28, height: 6}
gates:
  - {name: door, lat: 0, lon: 42, facing: 90, size: [10, 1, 5]}
water:
  - {name: lock, shape: pond, lat: 12, lon: 48, radius: 6, depth: 3, rise: -3}
switches:
  - {name: mat, lat: 0, lon: 36, trigger: step, target: door}
  - {name: bell, from: tee, bearing: 0, distance: 4, trigger: disc, target: lock}
markers:
  - {name: yard, lat: 0, lon: 48}
  - {name: bed, lat: 12, lon: 48}
