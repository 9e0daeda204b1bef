# Reads the columns first.
s/>> rows >> columns/>> columns >> rows/
