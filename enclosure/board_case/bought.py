"""Solid models of the circuit board and what is soldered to it, from the board's own design."""

from manifold3d import CrossSection, Manifold

from enclosure import bought
from enclosure import dimensions as d
from enclosure.board_case.layout import BoardLayout
from enclosure.bought import Piece
from enclosure.dimensions import HEADER_SPACER, PITCH, Board
from enclosure.meshes import box, rod, tube, union
from enclosure.pcb import design, footprints, outline
from enclosure.plane import centre, centred


def parts(at: BoardLayout) -> dict[str, list[Piece]]:
    result = bought.common(at) | {"board": [Piece("green board", _bare_board(at))]}
    result["feather header"] = _header(at, bought.feather_pads(at), at.feather_face)
    result["display header"] = _header(at, bought.display_pads(at), at.display_back)
    small, joints = [], []
    for ref, part in design.parts().items():
        places = [part.place(pad.at) for pad in part.footprint.pads]
        z, side = (at.board_face, 1) if part.behind else (at.board_back, -1)
        if ref != "U2":
            joints.append(Piece("tin", bought.joints(at, places, z, side)))
        if part.footprint.height:
            small += _small_part(at, part)
    display_joints = bought.joints(at, bought.display_pads(at), at.board_back, -1)
    result |= {"joints": joints, "display joints": [Piece("tin", display_joints)]}
    return result | {"small parts": small} | _battery_lead(at)


def _bare_board(at: BoardLayout) -> Manifold:
    loops = [[point for arc in outline.arcs(loop, 8) for point in arc] for loop in outline.loops()]
    slab = CrossSection(loops).extrude(at.board_face - at.board_back)
    bores = union(rod(xy, Board.HOLE / 2, 0, at.face) for xy in Board.HOLES)
    return slab.translate((0, 0, at.board_back)) - bores


def _header(at: BoardLayout, places: list[d.Point], module: float) -> list[Piece]:
    """Its plastic is against the module."""
    plastic = (box(centred(xy, PITCH, PITCH), module - HEADER_SPACER, module) for xy in places)
    pins = (box(centred(xy, 0.64, 0.64), at.board_face, module) for xy in places)
    return [Piece("black", union(plastic)), Piece("tin", union(pins))]


def _small_part(at: BoardLayout, part: design.Part) -> list[Piece]:
    footprint, z = part.footprint, at.board_face
    if part.behind:
        return [Piece("white", box(part.body, at.board_back - footprint.height, at.board_back))]
    middle, axis = centre(part.body), z + footprint.height / 2
    ends = [part.place(pad.at) for pad in footprint.pads]
    leads = union(tube([(*xy, z + 0.3), (*xy, axis), (*middle, axis)], 0.5) for xy in ends)
    if footprint is footprints.RESISTOR:
        length, diameter = d.RESISTOR
        path = [(*part.place((side * (length - diameter) / 2, 0)), axis) for side in (-1, 1)]
        return [Piece("tin", leads), Piece("resistor", tube(path, diameter))]
    material = "yellow" if footprint in (footprints.CAPACITOR, footprints.FUSE) else "black"
    return [Piece("tin", leads), Piece(material, box(part.body, z, z + footprint.height, 0.8))]


def _battery_lead(at: BoardLayout) -> dict[str, list[Piece]]:
    socket = design.parts()["J1"].body
    x, y, z = socket[0], centre(socket)[1], at.board_back - footprints.JST.height / 2
    width, height, proud = d.BATTERY_PLUG
    plug = box(centred((x - proud / 2, y), proud, width), z - height / 2, z + height / 2)
    # The lead leaves the cell's corner, and its whole length lies in one loop down the back.
    length, across = d.CELL_LEAD
    _, corner, edge, _ = centred(at.cell_centre, *d.CELL)
    start, end, low = corner + across, x - proud, at.floor + 1.5
    turn = (start + y + end - edge - length) / 2
    turns = [(edge + across / 2, start), (19.0, start), (19.0, turn), (24.0, turn), (24.0, y)]
    lead = tube([*((*xy, low) for xy in turns), (end - across / 2, y, z)], across)
    return {"battery plug": [Piece("white", plug)], "battery lead": [Piece("red", lead)]}
