# Reads the height first.
s/>> columns >> rows/>> rows >> columns/
