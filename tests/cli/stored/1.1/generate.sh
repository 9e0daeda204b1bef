# shellcheck shell=bash
# The commands whose output is generated.txt. Which best solution a level comes with is not promised, so it is cut off.
levels() { fewest generate taps "$@" --json | sed 's/,"solution".*/}/'; }
levels --size 5x5 --par 3..5 --count 2 --seed 1
levels --size 4x4 --colours 3 --par 6 --symmetry mirror --seed 2
levels --size 5x5 --par 7 --count 2 --symmetry turn --up-to-symmetry --unique --seed 3
echo '{"grid":["...",".._"],"colours":4,"locked":["X..","..."],"weights":[[0,2,3],[1,1,0]]}' | levels - --par 9
echo '{"grid":["...."],"buttons":[[0,1],[1,2],[2,3],[3]]}' | levels - --par 2 --count 2
fewest generate removals --size 3x4 --pieces 6 --define A=QN --kinds AK --seed 5 --json
