"""Prints a blank level on the faces of a cube: a row of the grid for each face, and a button for each tile.

python cube.py [SIDE]
"""

import itertools
import json
import math
import sys


def cube(side: int) -> dict[str, object]:
    # The centres of the tiles, on a cube from -side to side whose tiles are 2 wide.
    across = range(1 - side, side, 2)
    centres = [
        (*place[:axis], face, *place[axis:])
        for axis in range(3)
        for face in (-side, side)
        for place in itertools.product(across, repeat=2)
    ]
    # Neighbours are 2 apart on one face, and less around an edge. With a side of 1, opposite faces are 2 apart.
    reach = 2 if side > 1 else 1.5
    buttons = [[tile for tile, other in enumerate(centres) if math.dist(centre, other) <= reach] for centre in centres]
    return {"grid": ["." * side * side] * 6, "buttons": buttons}


if __name__ == "__main__":
    print(json.dumps(cube(int(sys.argv[1]) if sys.argv[1:] else 2), separators=(",", ":")))
