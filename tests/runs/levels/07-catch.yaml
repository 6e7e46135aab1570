# Light gravity, in which a disc hangs long enough to be caught.
format: 1
name: Catch
par: 3
planets: [{radius: 60, gravity: 4}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 90}
