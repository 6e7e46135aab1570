# The game's discs. A level's bag holds all of them unless it says otherwise.
discs:
  - {name: putter, title: Putter, numbers: [2, 3, 0, 1], top_speed: 14, pitch: 10, hyzer: 0, color: "#ffd23f"}
  - {name: midrange, title: Midrange, numbers: [5, 5, -1, 1], top_speed: 20, pitch: 10, hyzer: 6, color: "#3fc8ff"}
  - {name: driver, title: Driver, numbers: [10, 4, 0, 3], top_speed: 23, pitch: 10, hyzer: 4, color: "#ff5a4d"}
