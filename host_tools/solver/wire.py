"""The bytes that pass between Python and the compiled kernel."""

import struct

# What is asked of each position.
VERDICT, ANY_LINE, FEWEST_PASSES, SHORTEST = range(4)

POSITION = struct.Struct("<52sIII")
"""The cards, the pyramid's mask, the talon's mask and `drawn`, as in `core.rules.Position`."""
POSITION_BYTES = POSITION.size

ENOUGH_PASSES = 25
"""As good as unlimited: no line needs more than one recycle for each card of the talon."""

LINE_WORDS = 1024
"""The 16-bit words kept for a line: its length, then at most 40 removals and 24 * 25 turns."""
