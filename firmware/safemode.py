# Pyramid Solitaire: starts a PyBadge or PyGamer again after a brown-out.
#
# CircuitPython would stay in safe mode. A flat cell would only brown out again, so this waits
# in the dark until it has been charged. Any other cause of safe mode is left for the owner to see.
import time

import analogio
import board
import microcontroller
import supervisor

FIT_MILLIVOLTS = 3700  # at rest; in play the game takes 3,400 for empty

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    board.DISPLAY.brightness = 0  # type: ignore[attr-defined]
    cell = analogio.AnalogIn(board.A6)  # type: ignore[attr-defined]
    time.sleep(2)
    while cell.value * 6600 >> 16 < FIT_MILLIVOLTS:  # a divider halves the voltage
        time.sleep(2)
    microcontroller.reset()
