# The game's discs. A level's bag holds all of them unless it says otherwise.
# Numbers are speed, glide, turn and fade; pitch and hyzer are those of the disc's default throw.
discs:
  - name: putter
    title: Putter
    use: Slow and true, for putts and approaches up to 30 m.
    color: "#ffd23f"
    numbers: [2, 3, 0, 1]
    top_speed: 14
    pitch: 10
    hyzer: 3

  - name: midrange
    title: Midrange
    use: The straightest way through a gap, up to 65 m.
    color: "#3fc8ff"
    numbers: [5, 4, 0, 1]
    top_speed: 20
    pitch: 8
    hyzer: 1

  - name: driver
    title: Driver
    use: Overstable. It hooks round corners, and is the last to turn over in wind.
    color: "#ff5a4d"
    numbers: [12, 3, 1, 4]
    top_speed: 23
    pitch: 8
    hyzer: -6.5

  - name: turnover
    title: Turnover
    use: An understable driver. The longest, and it bends the other way.
    color: "#b57bff"
    numbers: [12, 4, -2, 1]
    top_speed: 23
    pitch: 5
    hyzer: 6

  - name: frisbee
    title: Frisbee
    use: It floats down and stops where it lands, and it rides the wind.
    color: "#6fe36a"
    coefficients: {}
    top_speed: 17
    pitch: 10
    hyzer: 13
