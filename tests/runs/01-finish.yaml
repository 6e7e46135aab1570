# The plainest hole: a drive and a putt over smooth ground.
format: 1
name: Plain
par: 3
planets: [{radius: 60}]
tee: {lat: 0, lon: 0, facing: 90}
basket: {lat: 0, lon: 55}
