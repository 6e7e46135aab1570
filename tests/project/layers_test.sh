#!/usr/bin/env bash
# The layers hold: each compiles against, and links to, only what lies below it.
source support/shell.sh
BUILD=$(dirname "$HYZER")

LAYERS=(base level course sim replay solver scene render audio input ui editor game bench cli)
CORE="base level course sim"
declare -A SEES=(
    [base]="base" [level]="base level" [course]="base level course" [sim]=$CORE
    [replay]="$CORE replay" [solver]="$CORE replay solver"
    [scene]="$CORE scene" [render]="$CORE scene render"
    [audio]="$CORE audio" [input]="$CORE input" [ui]="$CORE scene render input ui"
    [editor]="$CORE replay solver scene render input ui editor"
    [game]="$CORE replay solver scene render audio input ui editor game"
)

# compiles LAYER HEADER: whether a file of that layer could include the header.
compiles() {
    # shellcheck disable=SC2086 # the flags are several words
    echo "#include <$2>" | ${COMPILERS[$1]} -E -x c - >/dev/null 2>&1
}

declare -A COMPILERS
for layer in "${!SEES[@]}"; do
    COMPILERS[$layer]=$(jq -r --arg object "/$layer.dir/" \
        'map(.command | select(contains($object)) | sub(" -o .*"; ""))[0]' \
        "$BUILD/compile_commands.json")
    for other in "${LAYERS[@]}"; do
        headers=(../src/"$other"/*.h)
        header=${headers[0]#../src/}
        if [[ " ${SEES[$layer]} " == *" $other "* ]]; then
            compiles "$layer" "$header" || fail "$layer cannot include $header"
        else
            ! compiles "$layer" "$header" || fail "$layer can include $header"
        fi
    done
done
! grep -rn '#include ".*\.\./' ../src || fail "an include goes round the layers"

# The names that a layer uses and does not define.
imports() {
    comm -23 <(nm -j --undefined-only "$BUILD/src/lib$1.a" | sort -u) \
        <(nm -j --defined-only "$BUILD/src/lib$1.a" | sort -u)
}

# only_in WHAT PATTERN LAYER...: no other layer uses a name that matches.
only_in() {
    local layer
    for layer in "${LAYERS[@]}"; do
        if [[ " ${*:3} " == *" $layer "* ]]; then continue; fi
        ! imports "$layer" | grep -E "$2" || fail "$layer uses $1"
    done
    imports "$3" | grep -E "$2" >/dev/null || fail "the pattern for $1 does not match even in $3"
}
only_in SDL '^SDL_' ui audio input editor game bench cli
only_in OpenGL '^glad|^gl[A-Z]' render
only_in libyaml '^yaml_(parser|emitter|event)_' level
! for layer in "${!SEES[@]}"; do imports "$layer"; done | grep -xE "_?exit" || fail "only cli may exit"

# All of the C library that course and sim may call, and what of the layers below they may not.
PURE='mem(cpy|move|set|cmp|chr)|str(len|cmp|casecmp|ncmp|chr)|v?snprintf|qsort|(sqrt|floor|fabs|fmod)f?'
FROM_COMPILER='__(assert_fail|stack_chk_.*|cpu_.*)|_GLOBAL_OFFSET_TABLE_'
IMPURE='(file|folder)_.*|path_of_data|level_read|diagnostics_print'
nm -j --defined-only "$BUILD"/src/lib{base,level,course}.a | sort -u >"$SCRATCH/below"
for layer in course sim; do
    ! comm -23 <(imports $layer) "$SCRATCH/below" | grep -vxE "$PURE|$FROM_COMPILER" ||
        fail "$layer calls something that is not known to be pure"
    ! imports $layer | grep -xE "$IMPURE" || fail "$layer reads or writes files"
done

# libm's other functions round differently from one system to the next.
libm=$(${COMPILERS[base]} -print-file-name=libm.so.6)
nm -jD --defined-only --without-symbol-versions "$libm" | sort -u >"$SCRATCH/libm"
grep -qx sinf "$SCRATCH/libm" || fail "libm's functions were not found"
for layer in $CORE; do
    ! comm -12 <(imports "$layer") "$SCRATCH/libm" | grep -vxE '(sqrt|floor|fabs|fmod)f?' ||
        fail "$layer calls an inexact function of libm"
done

for layer in $CORE replay solver scene render audio input ui; do
    ! objdump -t "$BUILD/src/lib$layer.a" | grep -E ' O (\.t?bss|\.t?data|\*COM\*)' |
        grep -v '\.data\.rel\.ro' || fail "$layer has a writable global"
done
