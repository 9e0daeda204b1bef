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
    elif [[ $command =~ ^(optima|check|generate|export)$ ]] && ((COMP_CWORD > 2)); then
        command+=" ${COMP_WORDS[2]}"
    fi

    local taps='--pattern --wrap --goal --colours --lit --holes --keys' removals='--wrap --define --radius --piece --keys'
    local reading='--weights --size --strict' limits='--time-limit --memory-limit --threads'
    local solving="--show --json --picture --hide-solution --proof --checkpoint $reading $limits"
    local counting='--within --list --sample --seed' making='--size --count --seed --json --weights' options=''
    case $command in
        '') words='taps removals optima check generate size export' options=--version files= ;;
        optima | check | generate | export) words='taps removals' files= ;;
        taps) options="$solving $taps" ;;
        removals) options="$solving --points $removals" ;;
        'optima taps') options="$counting $solving $taps" ;;
        'optima removals') options="$counting $solving --points $removals" ;;
        'check taps') options="--prove $reading $limits $taps" ;;
        'check removals') options="--prove $reading $limits --points $removals" ;;
        'generate taps') options="--par --symmetry --up-to-symmetry --unique $making $limits $taps" ;;
        'generate removals') options="--pieces --kinds $making $removals" ;;
        size) options="--show --json $taps" ;;
        'export taps') options="--to $reading $taps" ;;
        'export removals') options="--to $reading --points $removals" ;;
    esac

    case $previous in
        --pattern) words='plus diagonal square knight lines' files= ;;
        --goal) words='white black either' ;;
        --piece) words='K Q R B N P p' files= ;;
        --symmetry) words='mirror turn' files= ;;
        --to) words='opb lp dimacs' files= ;;
        --picture | --weights | --proof | --checkpoint) ;;
        --time-limit | --memory-limit | --threads | --lit | --holes | --colours | --define | --radius | --keys) files= ;;
        --size | --par | --pieces | --kinds | --count | --seed | --within | --list | --sample) files= ;;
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
