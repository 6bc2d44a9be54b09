"""The circuit board's case, in the board's coordinates.

The Feather and the display stand side by side on the board's front, no taller than the buttons.
The cell lies behind the display, where the board has no joints, so the board is its lid.
"""

import math

from enclosure import dimensions as d
from enclosure.dimensions import AIR, HEADER_SPACER, RIB, Board, Display, Feather
from enclosure.layout import Layout
from enclosure.pcb import footprints
from enclosure.plane import centre, centred, grown

MARGIN = 2.0  # around the board: room for the back shell's lip at the widest clearance


class BoardLayout(Layout):
    controls = Board.CONTROLS
    slide = d.BOARD_SLIDE
    board_holes = Board.HOLES
    cell_centre = Board.CELL_CENTRE

    def _size_parts(self) -> None:
        super()._size_parts()
        self.lens_rebate = self.p.lens_rebate
        self.window_margin += 0.1  # the rebate makes the window deeper

    def _stack_depths(self) -> None:
        p = self.p
        self.cell_floor = RIB
        self.bay_top = self.cell_floor + p.cell_thickness + p.cell_swelling
        self.board_back = max(self.bay_top, self.floor + footprints.JST.height) + AIR
        self.board_face = self.board_back + p.proto_thickness
        self.feather_face = self.board_face + HEADER_SPACER
        self.slide_z = self.board_face + p.knob_height
        behind = max(HEADER_SPACER, p.ribbon_socket_height + AIR)
        self.ceiling = self.board_face + max(
            p.switch_height + self.dpad_room,
            p.piezo_height + AIR,
            HEADER_SPACER + p.feather_thickness + p.joint_height + AIR,
            behind + Display.THICKNESS + self.standoff,
        )

    def _place_boards(self) -> None:
        self.feather_origin, self.display_origin = Board.FEATHER_ORIGIN, Board.DISPLAY_ORIGIN
        self.inside = grown(Board.OUTLINE, MARGIN)
        self.slide_face, self.slide_y = Board.OUTLINE[2], Board.SLIDE_Y
        self.props = [self.controls.dpad, *self.switches.values()]

    def _place_openings(self) -> None:
        super()._place_openings()
        p = self.p
        self.lens = grown(centred(centre(self.window), *d.LENS), p.clearance)
        self.grille = self.controls.piezo
        # The bay is open from the middle of one end to round its corner, wherever the lead is.
        _, low, end, _ = grown(self.bay, RIB + 1)
        self.lead_notch = (end - 7.0, low, end, self.cell_centre[1] + 3.5)
        self.light = self.on_feather(Feather.CHARGE_LIGHT)
        self.light_radius = (d.LIGHT_PIPE + p.clearance) / 2
        # The rounding stops short of that hole too.
        flat = self.light[0] - self.light_radius - self.outside[0] - 0.1
        self.back_rounding = min(self.back_rounding, flat / (2 - math.sqrt(2)))
