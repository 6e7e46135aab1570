#!/usr/bin/env bash
# hyzer shot: what it draws, and what it refuses.
# shellcheck source=tests/support/shell.sh
source support/shell.sh
unset DISPLAY

PICTURE=$SCRATCH/pictüre.png

# shot FILE OPTION...: prints a checksum of the picture.
shot() {
    expect 0 "" "$HYZER" shot "$@" --size 200x100 --quality low -o "$PICTURE"
    cksum <"$PICTURE"
}

first=$(shot runs/pond.yaml)
[[ $(od -An -tx1 -j 12 -N 12 "$PICTURE" | tr -d ' \n') == 49484452000000c800000064 ]] ||
    fail "the picture is not a PNG of 200 by 100"
[[ $(shot runs/pond.yaml) == "$first" ]] || fail "the same command gave another picture"

"$HYZER" run runs/pond.yaml runs/pond.script --record "$SCRATCH/pond.replay" >/dev/null
later=$(shot "$SCRATCH/pond.replay" --time 4)
[[ $(shot runs/pond.script --time=4) == "$later" ]] || fail "a script and its replay differ"

{
    echo "$first"
    echo "$later"
    for view in aim overview MAP portrait; do shot runs/pond.yaml --view "$view"; done
    shot runs/pond.yaml --costume 2
    shot runs/pond.yaml --at basket
    shot runs/pond.yaml --lat 90 --lon 0 --distance 200 --pitch 90
} >"$SCRATCH/sums"
[[ $(sort -u "$SCRATCH/sums" | wc -l) == 9 ]] || fail "two views gave one picture"

refuses() {
    expect 2 "$1" "$HYZER" shot "$SCRATCH/pond.replay" -o "$SCRATCH/refused.png" "${@:2}"
}
for size in 1280 0x0 99999x100 100x100x 100x-100 99999999999999999999x100; do
    refuses "--size is '$size'" --size "$size"
done
refuses "low, medium or high" --quality best
refuses "expected follow" --view sideways
refuses "nothing in the level is called 'moon'" --at moon
refuses "'basket' is not a planet" --planet basket
refuses "--time" --time 500
refuses "--lat" --lat 91
[[ ! -e $SCRATCH/refused.png ]] || fail "a refused command wrote a picture"

expect 2 "ends in .png" "$HYZER" shot runs/pond.yaml -o "$SCRATCH/pond.yaml"
expect 1 "missing.yaml" "$HYZER" shot "$SCRATCH/missing.yaml" -o "$PICTURE"
expect 1 "nowhere" "$HYZER" shot runs/pond.yaml --size 64x64 --quality low -o "$SCRATCH/nowhere/a.png"

# heap RADIUS LIST KEYS: 10,000 objects in one place are drawn under a cap on processor time.
heap() {
    local seconds=20
    [[ -z ${ASAN_OPTIONS:-} ]] || seconds=200
    {
        printf 'format: 1\nname: Heap\npar: 3\nplanets: [{radius: %d}]\n' "$1"
        printf 'tee: {lat: 0, lon: 0, facing: 90}\nbasket: {lat: 0, lon: 60}\n%s:\n' "$2"
        seq --format "- {$3}" 10000
    } >"$SCRATCH/heap.yaml"
    (ulimit -t $seconds && shot "$SCRATCH/heap.yaml" --view aim >/dev/null)
}
heap 500 water "shape: sea, altitude: 1.%g"
heap 60 water "shape: box, lat: 0, lon: 14, size: [500, 500, 5.%g]"
heap 60 platforms "lat: 0, lon: 4, move: {distance: 400}, size: [500, 500, 499.%g]"
heap 60 wind_zones "lat: 0, lon: 4, size: [400, 400, 99.%g], wind: {rise: 0.001}"
