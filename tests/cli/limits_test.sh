#!/usr/bin/env bash
# Each stated limit, under a cap on memory and processor time: what is past it is refused by name, and
# the worst that is within it still works.
source support/shell.sh
cd "$SCRATCH"

# A sanitizer reserves terabytes of addresses, and is several times slower.
MEMORY_KIB=$((400 * 1024)) SLOWNESS=1
[[ -z ${ASAN_OPTIONS:-} ]] || MEMORY_KIB=unlimited SLOWNESS=10

# capped SECONDS ARGUMENT...
capped() {
    (ulimit -v $MEMORY_KIB -t $(($1 * SLOWNESS)) && exec "$HYZER" "${@:2}")
}

# repeat COUNT LINE: each %d in the line becomes its number.
repeat() {
    awk -v count="$1" -v line="$2" 'BEGIN { for (i = 1; i <= count; i++) { text = line; gsub("%d", i, text); print text } }'
}

# level PLANETS: writes level.yaml, with standard input at its end.
level() {
    printf 'format: 1\nname: Limit\npar: 3\ntee: {lat: 0, lon: 0}\nbasket: {lat: 0, lon: 90}\nplanets:\n%s\n' "$1" >level.yaml
    cat >>level.yaml
}

refused() {
    expect 1 "$1" capped 2 run level.yaml short.script
}

works() {
    expect 0 "not holed" capped 20 run level.yaml short.script
}

printf 'move 0 1\nwait 2\n' >short.script
small='- {radius: 60}'
fine='- {radius: 200, resolution: 256, hills: {height: 5}, center: [0, 0, %d000]}'

repeat 30000 "# a line of comment, one of very many, number %d" | level "$small"
refused "limit of 1 MiB"
echo "about: $(repeat 100000 "[" | tr -d '\n')" | level "$small"
refused "16"
{
    echo "markers: &a0 [$(repeat 9 "{lat: 0, lon: 0}," | tr -d '\n')]"
    for i in {1..12}; do echo "k$i: &a$i [$(repeat 9 "*a$((i - 1))," | tr -d '\n')]"; done
} | level "$small"
refused "4 MiB"
level "$(repeat 17 "- {radius: 10, center: [%d00, 0, 0]}")" </dev/null
refused "16 planets"
level "$(repeat 6 "$fine")" </dev/null
refused "terrain vertices"
{ echo "platforms:" && repeat 10001 "- {lat: 40, lon: 40}"; } | level "$small"
refused "10000 objects"
echo "scatter: [{count: 10000}, {count: 10000}]" | level "$small"
refused "10000 objects"
{ echo "terrain:" && repeat 9000 "- {lat: 0, lon: 0, radius: 500}"; } | level "$small"
refused "limit"

level "$(repeat 5 "$fine")" </dev/null
works
{ echo "terrain:" && repeat 4000 "- {lat: 0, lon: 0, radius: 500, height: 0.001}"; } | level "$small"
works
# Heaps, which no tree of boxes can tell apart.
for heap in "platforms:" "pads:" "wind_zones:, size: [4, 4, 4], wind: {speed: 0}"; do
    { echo "${heap%%:*}:" && repeat 10000 "- {lat: 4, lon: 0${heap#*:}}"; } | level "$small"
    works
done
{ echo "water:" && repeat 10000 "- {shape: box, lat: 4, lon: 0, size: [9, 9, 1.%d]}"; } | level "$small"
works
for altitude in 1 -1; do
    { printf 'scatter: [{count: 5000}]\nwater:\n' && repeat 5000 "- {shape: sea, altitude: $altitude}"; } | level "$small"
    works
done

level "$small" </dev/null
echo "wait 7201" >long.script
expect 1 "two hours" capped 2 run level.yaml long.script
truncate --size 65M large.script large.replay
expect 1 "64 MiB" capped 2 run level.yaml large.script
expect 1 "64 MiB" capped 2 verify large.replay
printf 'move 0.3 1\nwait 7200\n' >long.script
expect 0 "not holed" capped 20 run level.yaml long.script --record long.replay
expect 0 "verified" capped 20 verify long.replay
