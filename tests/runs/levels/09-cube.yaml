format: 1
name: Cube
par: 3
planets: [{radius: 30.3, roundness: 0.3, center: [13.7, 5.1, -40.3]}]
tee: {lat: 0, lon: 0, facing: 60}
basket: {lat: 0, lon: 100}
