format: 1
records:
  - {id: 1-meadow-01-first-flight, strokes: 3, ticks: 2400, stars: 5, medal: silver}
