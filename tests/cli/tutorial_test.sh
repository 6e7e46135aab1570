#!/usr/bin/env bash
# Every step of docs/making-levels.md gives a level without faults, and the last can be finished.
source support/shell.sh
TUTORIAL=$(realpath ../docs/making-levels.md)
cd "$SCRATCH"

# The level as it stands after so many examples: each adds keys, or replaces them.
after_step() {
    awk -v last="$1" '
        /^```/ { inside = $0 == "```yaml" && ++step <= last; next }
        !inside { next }
        /^[a-z]/ { key = $1; if (!(key in text)) order[count++] = key; text[key] = "" }
        { text[key] = text[key] $0 "\n" }
        END { for (i = 0; i < count; i++) printf "%s", text[order[i]] }' "$TUTORIAL"
}

for step in $(seq "$(grep -c '^```yaml' "$TUTORIAL")"); do
    after_step "$step" >hop.yaml
    expect 0 "hop.yaml: ok" "$HYZER" check hop.yaml
done
grep -q "^switches:" hop.yaml || fail "the steps were not all taken"

expect 0 "holed" "$HYZER" solve hop.yaml --no-par -o hop.replay
expect 0 "hop.yaml: ok" "$HYZER" check hop.yaml

# The run no longer fits once the basket has moved, and a damaged one is reported too.
sed -i 's/^basket:.*/basket: {lat: 40, lon: -90}/' hop.yaml
expect 1 "hop.replay no longer finishes the hole" "$HYZER" check hop.yaml
truncate -s 100 hop.replay
expect 1 "the author's run cannot be played" "$HYZER" check hop.yaml

# The fault that the page shows is the one that is printed.
after_step 1 | sed 's/radius/raduis/' >hop.yaml
expect 1 "$(grep '^hop.yaml:' "$TUTORIAL")" "$HYZER" check hop.yaml
