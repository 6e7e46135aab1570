# An island in a sea, and a launch pad to a windy, cube-like moon over its north pole.
format: 1
name: Moons
par: 3
wind: {bearing: 90, speed: 2}
planets:
  - {name: home, radius: 30}
  - {name: moon, radius: 15, gravity: 4, roundness: 0.5, above: {lat: 90, lon: 0}, gap: 30}
tee: {lat: 80, lon: 0}
basket: {planet: moon, lat: 90, lon: 0}
terrain:
  - {shape: plateau, lat: 90, lon: 0, radius: 10, height: 2.5, edge: 6}
water:
  - {shape: sea, altitude: 1.5}
pads:
  - {name: rocket, lat: 80, lon: 180, target: landing}
markers:
  - {name: buoy, lat: 35, lon: 0, altitude: 1.5}
  - {name: landing, planet: moon, lat: -70, lon: 0}
