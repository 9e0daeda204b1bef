# shellcheck shell=bash
# The commands whose output is generated.txt. Which best solution a level comes with is not promised, so it is cut off.
levels() { fewest generate taps "$@" --json | sed -E 's/,"(solution|witness)".*/}/'; }
levels --size 4x4 --par max --seed 1
levels --size 5x5 --unsolvable --count 2 --seed 2
levels --size 3x3..6x6 --pattern hex --par 3 --count 3 --seed 3
fewest generate removals --size 3x3..5x5 --pieces 6 --par 3 --count 2 --seed 4 --json
