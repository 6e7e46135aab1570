#!/usr/bin/env bash
# hyzer fly: its options, each force's switch, tables as people save them, and bad input.
source support/shell.sh

# The last row of a flight.
landing() {
    "$HYZER" fly "$@" 2>/dev/null | tail -n 1
}

# holds CONDITION OPTION...: an awk condition on the last row's t, x, y, z, nx, ny and spin.
holds() {
    local condition=$1 row
    shift
    row=$(landing "$@")
    awk -F, "function near(a, b, e) { return a > b - e && a < b + e }
        { t = \$1; x = \$2; y = \$3; z = \$4; nx = \$8; ny = \$9; spin = \$11; exit !($condition) }" <<<"$row" ||
        fail "fly $* ended with $row, where $condition does not hold"
}

expect 0 "t,x,y,z," "$HYZER" fly

# Gravity alone gives the parabola of the textbooks.
holds 'near(t, 0.55300, 1e-4) && near(x, 5.5300, 1e-3) && z == 0' --forces gravity --speed 10 --pitch 0
holds 'near(sqrt(x * x + y * y + z * z), 60, 1e-3) && x > 50' --planet 60

holds 't > 60' --planet 20 --pitch 60
holds 't < 20' --planet 20 --pitch 60 --tire

# Each force by itself.
level=(--speed 20 --pitch 0 --hyzer 0)
holds 'near(x, 11.060, 0.002) && nx == 0 && ny == 0 && spin == -104' "${level[@]}" --forces gravity
holds 'x > 20' "${level[@]}" --forces gravity,lift
holds 'x < 10.9' "${level[@]}" --forces gravity,drag
holds 'ny != 0 && near(x, 11.060, 0.002)' "${level[@]}" --forces gravity,torque
holds 'y < -0.02' "${level[@]}" --forces gravity,magnus
holds 'spin > -103.8' "${level[@]}" --forces gravity,spin-decay
holds 'nx < -0.01' "${level[@]}" --forces gravity,roll --disc frisbee
holds 'nx == 0' "${level[@]}" --forces gravity,roll --disc driver
expect 0 "still in the air after 120 s" "$HYZER" fly --forces drag --pitch 0

[[ $(landing) == $(landing --forces "Gravity, lift,drag,torque,magnus,spin-decay,roll") ]] ||
    fail "all the forces are not the default"
[[ $(landing "${level[@]}") == $(landing --velocity 20,0,0 --normal 0,0,5) ]] ||
    fail "a launch by vectors differs from the same by angles"
holds 'y > 1' --disc putter --hyzer 0 --spin 73
holds 'x < 20' --disc putter --nose 20

# A plate that did not also fall would be blown 1.65 m. Below 1.5 m, shear weakens the wind.
dropped=(--forces "gravity,drag" --velocity "0,0,0" --normal "0,1,0" --wind "0,10,0")
holds 'y > 1.65 && y < 1.85' "${dropped[@]}"
holds 'y > 1 && y < 1.6' "${dropped[@]}" --shear

expect 0 "" "$HYZER" fly --numbers 12,5,-3,2 --planet 20 --plot "$SCRATCH/plot.svg"
expect 0 2 grep -c "<polyline" "$SCRATCH/plot.svg"
expect 1 "missing/plot.svg" "$HYZER" fly --plot "$SCRATCH/missing/plot.svg"

# The manual's plots are what its commands draw.
mkdir -p "$SCRATCH/docs/pictures"
mapfile -t commands < <(sed -n 's/^ *hyzer \(fly .*--plot docs.*\)/\1/p' ../docs/flight.md)
((${#commands[@]} == 4)) || fail "docs/flight.md has ${#commands[@]} plots"
for command in "${commands[@]}"; do
    read -ra words <<<"$command"
    (cd "$SCRATCH" && "$HYZER" "${words[@]}" >/dev/null)
    cmp "$SCRATCH/${words[-1]}" "../${words[-1]}" || fail "run again: hyzer $command"
done

table=$SCRATCH/table.csv
with_table=(--table "$table" --inertia 0.0013)
printf 'alpha_deg,cl,cd,cm\n-90,0,1,0\n0,0.1,0.05,-0.01\n20.5,1,0.3,0.1\n90,0,1,0\n' >"$table"
clean=$(landing "${with_table[@]}")
holds 'x > 30' "${with_table[@]}"
for saved in \
    '\xef\xbb\xbfAlpha Deg, CL, CD, CM\r\n-90,0,1,0\r\n\r\n0,0.1,0.05,-0.01\r\n20.5,1,0.3,0.1\r\n90,0,1,0' \
    'My disc;;;\nalpha_deg;cl;cd;cm\n90;0;1;0\n20,5;1;0,3;0,1\n0;0,1;0,05;-0,01\n-90;0;1;0\n;;;\n' \
    'note\t"cm"\tcd\tcl\talpha_deg\né\t0\t1\t0\t-90\n\t-0.01\t0.05\t0.1\t0\n\t0.1\t0.3\t1\t20.5\n\t0\t1\t0\t90\n'; do
    printf '%b' "$saved" >"$table"
    [[ $(landing "${with_table[@]}") == "$clean" ]] || fail "this table flies differently: $saved"
done

# refuses_table TEXT MESSAGE
refuses_table() {
    printf '%b' "$1" >"$table"
    expect 1 "$2" "$HYZER" fly "${with_table[@]}"
}
refuses_table '' "no header"
refuses_table 'alpha_deg,cl,cd\n' "table.csv:1: the header lacks the column cm"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,1,0\n' "at least two rows"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,1,0\n1,lots,1,0\n' "table.csv:3: cl:"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,-1,0\n' "table.csv:2: cd:"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,1\n' "cm is missing"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,1,1,0\n' "decimal mark"
refuses_table 'alpha_deg,cl,cd,cm\n0,0,1,0\n0,1,1,0\n' "a second row for alpha_deg 0"
refuses_table '\xff\xfea\0l\0' "UTF-16"

expect 2 "'boomerang' is not one of: putter" "$HYZER" fly --disc boomerang
expect 2 "'magic' is not one of gravity" "$HYZER" fly --forces gravity,magic
expect 2 "--numbers: turn:" "$HYZER" fly --numbers 9,5,7,1
expect 2 "expected 4 numbers" "$HYZER" fly --numbers 9,5,-1,1,1
expect 2 "--speed:" "$HYZER" fly --speed nan
expect 2 "--planet:" "$HYZER" fly --planet 2
expect 2 "--normal: it has no length" "$HYZER" fly --velocity 1,0,0 --normal 0,0,0
expect 2 "--table needs --inertia" "$HYZER" fly --table "$table"
expect 2 "--disc or --numbers, not both" "$HYZER" fly --disc putter --numbers 2,3,0,1
