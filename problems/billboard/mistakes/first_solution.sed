# Takes the first solution for the least.
s/if (taps == 0) fewest = .*/if (taps == 0) return count;/
