#!/usr/bin/env bash
# Nothing that the manual sets as code is stale. Each command of the game is run, on sample files.
# Where one is only mentioned, and for the build's own commands, each name in it must exist.
source support/shell.sh
unset DISPLAY SDL_VIDEODRIVER
ROOT=$(realpath ..)

declare -A PLACEHOLDERS=([LEVEL]=hole.yaml [SCRIPT]=run.script [REPLAY]=run.replay [RUN]=run.replay
    [FOLDER]=tests/runs [FILE]=output)
SAMPLE=$SCRATCH/sample
cp runs/01-finish.yaml "$SAMPLE.yaml"
cp runs/01-finish.script "$SAMPLE.script"
"$HYZER" run "$SAMPLE.yaml" "$SAMPLE.script" --record "$SAMPLE.replay" --state >"$SAMPLE.trace"

# code_in PAGE: one to a line, what is in backticks, indented or fenced as sh.
code_in() {
    awk '
        /^```/ { fence = fence ? "" : $0; next }
        fence == "```sh" || (!fence && /^    /) { print; next }
        !fence { prose = prose " " $0 }
        END { count = split(prose, parts, "`"); for (i = 2; i <= count; i += 2) print parts[i] }' "$1" |
        sed -E 's/ +(#|>|\|) .*//; s/ && /\n/g' | sed -E 's/^ *(\$ |time |bash )?//'
}

declare -A HELP=([--help]="" [--version]="")
for command in $(subcommands); do HELP[$command]=$("$HYZER" "$command" --help); done

# has_option OPTION HELP
has_option() {
    [[ $2 =~ \ ${1%%=*}[\ ,] ]]
}

# run_on_samples COMMAND WORD...: in a fresh folder. One that opens a window must get as far as that.
run_on_samples() (
    rm -rf "$SCRATCH/work"
    mkdir -p "$SCRATCH"/work/{tests,docs/pictures}
    cd "$SCRATCH/work"
    cp -r "$ROOT/levels" "$ROOT/tests/runs/01-finish.yaml" .
    cp -r "$ROOT/tests/runs" tests
    local word words=()
    for word in "${@:2}"; do
        word=${PLACEHOLDERS[$word]:-$word}
        if [[ $1 != new && $word != */* && -f $SAMPLE.${word##*.} ]]; then cp "$SAMPLE.${word##*.}" "$word"; fi
        mapfile -t -O "${#words[@]}" words < <(compgen -G "$word" || printf '%s\n' "$word")
    done
    if has_option --narrate "${HELP[$1]}"; then
        expect 1 "there is no display" "$HYZER" "$1" "${words[@]}"
    else
        expect 0 "" "$HYZER" "$1" "${words[@]}"
    fi
)

check_game() {
    [[ $* != "" && $* != ARGS ]] || return 0
    [[ -v HELP[$1] ]] || fail "there is no such command"
    local word whole=false
    for word in "${@:2}"; do
        if [[ $word == -[a-z-]* ]]; then
            has_option "$word" "${HELP[$1]}" || fail "$1 has no option $word"
        elif [[ $1 == bench ]]; then
            [[ $word == PART || -f $ROOT/src/bench/parts/$word.c ]] || fail "no benchmark is called $word"
        else
            whole=true
        fi
    done
    if $whole; then run_on_samples "$@"; fi
}

check_script() {
    [[ -x $ROOT/$1 || -f $ROOT/$1 && $1 == *.sh ]] || fail "there is no $1"
    if [[ $1 == scripts/test && ${2:-} == -R && $3 != NAME ]]; then
        find "$ROOT/tests" -name '*_test.*' -printf '%P\n' | grep -E "$3" >/dev/null || fail "no test matches $3"
    elif [[ ${2:-} == --* ]]; then
        grep -qF -e "$2" "$ROOT/$1" || fail "$1 has no option $2"
    fi
}

check_build_names() {
    if [[ $1 =~ (--preset\ |PRESET=)([a-z]+) ]]; then
        grep -qF "\"name\": \"${BASH_REMATCH[2]}\"" "$ROOT/CMakePresets.json" || fail "no such preset"
    fi
    if [[ $1 =~ -D(HYZER_[A-Z_]+) ]]; then
        grep -q "^${BASH_REMATCH[1]}:" "$(dirname "$HYZER")/CMakeCache.txt" || fail "no such build option"
    fi
}

check_code() {
    local words
    check_build_names "$1"
    read -ra words < <(sed -E 's/^([A-Z_]+=[^ ]* )+//; s/[][]|\.\.\.//g' <<<"$1")
    case ${words[0]:-} in
    hyzer | old/hyzer | new/hyzer | scripts/play) check_game "${words[@]:1}" ;;
    scripts/?* | .ci/*) check_script "${words[@]}" ;;
    --[a-z]*) has_option "${words[0]}" "${HELP[*]}" || fail "no command has this option" ;;
    *[A-Z]* | *:) ;; # a placeholder, or what a command printed
    src/* | tests/* | assets/* | levels/* | shaders/* | docs/* | cmake/* | */*.[ch])
        compgen -G "$ROOT/${words[0]}" >/dev/null || compgen -G "$ROOT/src/${words[0]}" >/dev/null ||
            fail "there is no such file"
        ;;
    esac
}

# check_page PAGE: prints what is stale in it.
check_page() {
    local code link
    code_in "$1" | sort -u | while read -r code; do
        (check_code "$code") 2>"$SCRATCH/cause" </dev/null || echo "${1#"$ROOT/"}: $code: $(<"$SCRATCH/cause")"
    done
    for link in $(grep -oP '\]\(\K[^):#]+(?=[)#])' "$1" || true); do
        [[ -e $(dirname "$1")/$link ]] || echo "${1#"$ROOT/"}: the link to $link leads nowhere"
    done
}

# shellcheck disable=SC2016 # these are Markdown's backticks
for line in '`hyzer jump`' '`hyzer run --jso`' '    $ hyzer verify LEVEL' '`hyzer check LEVEL LEVEL --strict`' \
    '`hyzer run LEVEL`' '`hyzer convert REPLAY`' '`hyzer watch REPLAY REPLAY`' '`hyzer bench nothing`' \
    $'```sh\nscripts/play check levels/none.yaml\n```' '`scripts/none`' '`scripts/renew-runs --none`' \
    '`scripts/test -R nothing`' '`PRESET=none scripts/test`' '`cmake -DHYZER_NONE=ON`' \
    '`--none`' '`sim/none.c`' '[a page](none.md)'; do
    echo "$line" >"$SCRATCH/stale.md"
    [[ -n $(check_page "$SCRATCH/stale.md") ]] || fail "this would go unnoticed: $line"
done

stale=$(for page in "$ROOT"/*.md "$ROOT"/docs/*.md; do check_page "$page"; done)
[[ -z $stale ]] || fail $'the manual is stale:\n'"$stale"
