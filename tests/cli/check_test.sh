#!/usr/bin/env bash
# hyzer check, new and format.
source support/shell.sh
ROOT=$(realpath ..)
cd "$SCRATCH"

# A new level is named after its file, has no fault, and never replaces another.
LEVEL="mes trous/07-île_池, #1.yaml"
expect 0 "Wrote" "$HYZER" new "$LEVEL"
grep -qF 'name: "île 池, #1"' "$LEVEL" || fail "the hole is not named after its file"
expect 0 ": ok" "$HYZER" check "$LEVEL"
expect 0 "Wrote" "$HYZER" new bare.yaml
expect 0 ": ok" "$HYZER" check bare.yaml
echo "# mine" >>"$LEVEL"
expect 1 "exists already" "$HYZER" new "$LEVEL"
grep -q "# mine" "$LEVEL" || fail "new replaced a file"

# What the starter offers to try works too.
sed -E 's/^#([a-z]|  -)/\1/' "$LEVEL" >more.yaml
grep -q "^switches:" more.yaml || fail "nothing was uncommented"
expect 0 ": ok" "$HYZER" check more.yaml

# Faults in the text and in the geometry come in one pass, and every file is checked.
cat "$ROOT/tests/runs/pond.yaml" - >faulty.yaml <<'END'
  - {lat: 0, lon: 0, size: [2, 2, 2]}
  - {lat: 0, lon: 70, sise: [2, 2, 2]}
END
expect 1 "faulty.yaml:10:6: error: the tee is inside a solid" "$HYZER" check missing.yaml faulty.yaml more.yaml
[[ $OUTPUT == *"faulty.yaml:19:23: error: unknown key 'sise'"* ]] || fail "no fault in the text: $OUTPUT"
[[ $OUTPUT != *"basket is inside"* ]] || fail "a misread object was blamed: $OUTPUT"
[[ $OUTPUT == *"cannot read missing.yaml"* && $OUTPUT == *"more.yaml: ok"* ]] || fail "$OUTPUT"
expect 2 "expected LEVEL" "$HYZER" check

# A recording beside a level that never finished it is no author's run.
cp "$ROOT/tests/runs/pond.yaml" .
expect 0 "" "$HYZER" run pond.yaml "$ROOT/tests/runs/pond.script" --record pond.replay
expect 0 "pond.yaml: ok" "$HYZER" check pond.yaml

# A pipe in a folder from someone else is not waited on.
rm pond.replay
mkfifo pond.replay pipe.yaml
expect 1 "pond.yaml: ok" timeout 60 "$HYZER" check pipe.yaml pond.yaml
[[ $OUTPUT == *"pipe.yaml: it is a pipe"* ]] || fail "$OUTPUT"

# The reference page and the JSON Schema are current.
"$HYZER" format | diff - "$ROOT/docs/level-format.md" || fail "run: hyzer format > docs/level-format.md"
"$HYZER" format --json-schema | diff - "$ROOT/assets/level.schema.json" ||
    fail "run: hyzer format --json-schema > assets/level.schema.json"
