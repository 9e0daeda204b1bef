# shellcheck shell=bash
# Completion of fewest for bash.

_fewest() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash splits --goal=black into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $previous == = ]]; then
        previous=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    local command=${COMP_WORDS[1]} words='' files=yes
    if ((COMP_CWORD == 1)); then
        command=
    elif [[ $command == check || $command == generate ]] && ((COMP_CWORD > 2)); then
        command+=" ${COMP_WORDS[2]}"
    fi

    local taps='--pattern --wrap --goal --lit --holes' removals='--wrap --piece'
    local search='--strict --time-limit --memory-limit --threads' options=''
    case $command in
        '') words='taps removals check generate size' options=--version files= ;;
        check | generate) words='taps removals' files= ;;
        taps) options="--show --json --picture $search $taps" ;;
        removals) options="--show --json --picture $search $removals" ;;
        'check taps') options="$search $taps" ;;
        'check removals') options="$search $removals" ;;
        'generate taps') options="--size --par --count --seed $taps" ;;
        'generate removals') options="--size --pieces --kinds --count --seed $removals" ;;
        size) options="--show $taps" ;;
    esac

    case $previous in
        --pattern) words='plus diagonal square knight lines' files= ;;
        --goal) words='white black either' ;;
        --piece) words='K Q R B N P p' files= ;;
        --picture) ;;
        --time-limit | --memory-limit | --threads | --lit | --holes) files= ;;
        --size | --par | --pieces | --kinds | --count | --seed) files= ;;
        *) [[ $current == -* ]] && words="--help $options" files= ;;
    esac

    COMPREPLY=()
    local match
    while IFS= read -r match; do COMPREPLY+=("$match"); done < <(
        compgen -W "$words" -- "$current"
        [[ $files ]] && compgen -f -- "$current"
    )
    return 0
}

complete -o filenames -F _fewest fewest
