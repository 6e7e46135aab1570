#!/usr/bin/env bash
# The manual page and the shell completion know every command and option that --help does.
source support/shell.sh
made=$(dirname "$HYZER")/packaging

# shellcheck source=/dev/null
source "$made/hyzer.bash"
completions() {
    COMP_WORDS=(hyzer "$@") COMP_CWORD=$#
    _hyzer
    printf '%s\n' "${COMPREPLY[@]}"
}

page=$(LC_ALL=C MANWIDTH=200 man --warnings --local-file "$made/hyzer.6" 2>"$SCRATCH/warnings")
[[ ! -s $SCRATCH/warnings ]] || fail "the page is not well formed: $(<"$SCRATCH/warnings")"

commands=$(subcommands)
[[ -n $commands && $(completions "") == "$commands" ]] || fail "the commands are not completed"
for command in $commands; do
    section=$(sed -n "/^   hyzer $command\b/,/^   hyzer \|^EXIT/p" <<<"$page")
    [[ -n $section ]] || fail "the page lacks $command"
    for option in $("$HYZER" "$command" --help | sed -n '/^options:/,$s/^.\{6\}\(--[a-z-]*\).*/\1/p'); do
        completions "$command" "$option" | grep -x -e "$option" >/dev/null || fail "$option is not completed"
        [[ $option == --help || $section == *"$option"* ]] || fail "the page lacks $command $option"
    done
done
[[ $(completions bench so) == "" ]] || fail "an operand is not left to be completed as a file"
