"""A small piece that tries the printer's clearance and screw holes before the shells are printed.

It repeats the shells' own features: a cap's opening and collar, the USB socket's hole, and a boss
for each screw size. A real cap is printed with it.
"""

from build123d import Pos, Solid

from enclosure import dimensions as d
from enclosure.controls import cap_opening, collar
from enclosure.layout import Layout, centred
from enclosure.shapes import block, combine, post

CAP = "a"


def fit_test(at: Layout) -> Solid:
    x, y = at.cap_centres[CAP]
    plate = block((x - 8, y - 8, x + 21, y + 8), at.ceiling, at.face, 2)
    add, cut = [collar(at, CAP)], [cap_opening(at, CAP)]
    for thread, radius, xy in ((d.M2, 2.3, (x + 10.5, y + 4)), (d.M3, 2.6, (x + 16.5, y + 4))):
        end = at.ceiling - thread.min_engagement - 0.5
        add.append(post(xy, radius, end, at.ceiling))
        cut.append(post(xy, at.pilot_radius(thread), end - 1, at.face + 1))
    gap = 2 * at.p.clearance
    socket = centred((0, 0), d.Feather.USB[3] - d.Feather.USB[1] + gap, at.p.usb_height + gap)
    cut.append(block(socket, at.ceiling - 1, at.face + 1, 1.2).moved(Pos(x + 13.5, y - 3.5)))
    return combine(plate, add, cut)
