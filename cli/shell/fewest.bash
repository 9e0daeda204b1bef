# shellcheck shell=bash
# Completion of fewest for bash. The words come from the command's own help, and so from its table of keys.

_fewest() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=() word words
    # Bash splits --goal=black into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    for word in "${COMP_WORDS[@]:1:COMP_CWORD < 3 ? COMP_CWORD - 1 : 2}"; do
        [[ $word =~ ^(taps|removals|optima|check|generate|size|export)$ ]] && command+=("$word")
    done

    local help files=yes
    help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
    if [[ $current == -* ]]; then
        words=$(sed -nE 's/^  (-h,)?(--[a-z-]+).*/\2/p' <<<"$help") files=
    elif [[ $help == *Subcommands:* ]]; then
        words=$(sed -nE '/^Subcommands:/,/^$/s/^  ([a-z]+) .*/\1/p' <<<"$help") files=
    elif [[ $previous =~ ^--[a-z-]+$ ]]; then
        words=$(sed -nE "s/^  $previous \{([a-z0-9,]+)\}.*/\1/p" <<<"$help" | tr , ' ')
        [[ $words && $previous != --goal ]] && files=
    fi

    COMPREPLY=()
    while IFS= read -r word; do COMPREPLY+=("$word"); done < <(
        compgen -W "$words" -- "$current"
        [[ $files ]] && compgen -f -- "$current"
    )
    return 0
}

complete -o filenames -F _fewest fewest
