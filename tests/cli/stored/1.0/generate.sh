# shellcheck shell=bash
# The commands whose output is generated.txt.
fewest generate taps --size 5x5 --par 7 --count 2
fewest generate taps --size 5x5 --par 15 --seed 18446744073709551615
fewest generate taps --size 3x9 --par 5 --wrap --pattern knight --goal either --seed 2
echo '#..#/..../#...' | fewest generate taps - --holes '#' --par 3 --seed 3
fewest generate removals --size 3x7 --pieces 9 --count 2
echo '.#./R..' | fewest generate removals - --pieces 3 --kinds NPp --seed 4
