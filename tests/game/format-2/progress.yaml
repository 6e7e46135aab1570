format: 2
records:
  - {id: pond-hop-618b175a, version: 12345, strokes: 1, ticks: 700, medal: bronze}
  - {id: pond-hop-618b175a, version: 1661160647, strokes: 2, ticks: 1500, stars: 1, medal: gold}
