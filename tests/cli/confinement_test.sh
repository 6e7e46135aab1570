#!/usr/bin/env bash
# No name or link in a folder from a stranger makes the game show or replace the user's other files.
source support/shell.sh
SHIPPED=$(realpath ../levels/1-meadow/01-first-flight.yaml)
mkdir -p "$SCRATCH"/{private,project/levels/course,project/shared/below,project/shared-too}
cp runs/01-finish.{yaml,script,replay} "$SCRATCH/private"
cd "$SCRATCH/project"
echo "password: swordfish" | tee ../private/secret.yaml shared-too/secret.yaml >shared/secret.txt

# refused TEXT ARGUMENT...
refused() {
    expect 1 "$1" timeout 20 "$HYZER" "${@:2}"
    [[ $OUTPUT != *swordfish* ]] || fail "hyzer ${*:2} showed a secret: $OUTPUT"
}

# name_refused LEVEL TEXT
name_refused() {
    echo "level $1" >shared/run.script
    refused "$2" test shared
    refused "$2" convert shared/run.script -o run.replay
    refused "$2" compare shared/run.script shared/run.script
    [[ $OUTPUT == "shared/run.script:1:7: error:"* ]] || fail "the line is not named: $OUTPUT"
}

mkfifo shared/pipe.yaml
ln -s ../../private/secret.yaml shared/link.yaml
ln -s ../../private shared/levels
ln -s ../../private levels/private
name_refused secret.txt "is not a .yaml file"
name_refused pipe.yaml "is not a plain file"
name_refused none.yaml "cannot read shared/none.yaml"
for name in ../../private/secret.yaml "$SCRATCH/private/secret.yaml" ../shared-too/secret.yaml \
    link.yaml levels/secret.yaml ../levels/private/secret.yaml ../levels/../../private/secret.yaml; do
    name_refused "$name" "leads out of"
done
expect 0 "not holed" "$HYZER" run ../private/01-finish.yaml shared/run.script
rm shared/run.script

# What a script may name.
cp ../private/01-finish.yaml levels/course/hole.yaml
cp ../private/01-finish.yaml shared/hole.yaml
for name in ../../levels/course/hole.yaml "$SHIPPED"; do
    echo "level $name" >shared/below/run.script
    expect 0 "1 passed" "$HYZER" test shared
    expect 0 "" "$HYZER" convert shared/below/run.script -o run.replay
done
echo "level ../hole.yaml" >shared/below/run.script
expect 0 "1 passed" "$HYZER" test shared

# What a script could name before, and each way in CHANGELOG.md to keep it working.
mkdir holes
cp shared/hole.yaml holes
rm run.replay
echo "level ../../holes/hole.yaml" >shared/below/run.script
refused "move it there, or to a folder called levels" test shared
expect 0 "1 passed" "$HYZER" test .
expect 0 "not holed" "$HYZER" run holes/hole.yaml shared/below/run.script --record run.replay
mv holes levels
echo "level ../../levels/holes/hole.yaml" >shared/below/run.script
expect 0 "the same" "$HYZER" compare shared/below/run.script run.replay
rm shared/below/run.script

# Links among the files that `test` finds by itself.
ln -s ../../private/secret.yaml shared/run.script
cp ../private/01-finish.replay shared/run.replay
refused "leads out of" test shared
refused "leads out of" test shared/run.replay --update
mv shared/run.script shared/run.yaml
refused "leads out of" test shared
rm shared/run.*

cp ../private/01-finish.replay before.replay
ln -s ../../private/01-finish.replay shared/run.replay
cp ../private/01-finish.script shared/run.script
{ cat ../private/01-finish.yaml && echo "# changed"; } >shared/01-finish.yaml
refused "leads out of" test shared --update
cmp before.replay ../private/01-finish.replay || fail "a replay was replaced through a link"
