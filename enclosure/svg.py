"""Just enough SVG for the wiring diagrams."""

from collections.abc import Sequence
from xml.sax.saxutils import escape

from enclosure.dimensions import Point, Rect

INK = "#282c34"


class Drawing:
    def __init__(self, title: str, width: int, height: int) -> None:
        self._lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" '
            f'width="{width}" height="{height}" font-family="Helvetica, Arial, sans-serif">',
            f"<title>{escape(title)}</title>",
        ]
        self.box((0, 0, width, height), "#f6f4ef", "none", 0)
        self.text((24, 30), title, 20, bold=True)

    def box(self, rect: Rect, fill: str, stroke: str = INK, radius: float = 8) -> None:
        x0, y0, x1, y1 = rect
        self._lines.append(
            f'<rect x="{x0:g}" y="{y0:g}" width="{x1 - x0:g}" height="{y1 - y0:g}" '
            f'rx="{radius:g}" fill="{fill}" stroke="{stroke}"/>'
        )

    def dot(self, at: Point, radius: float, fill: str, stroke: str = "none") -> None:
        self._lines.append(
            f'<circle cx="{at[0]:g}" cy="{at[1]:g}" r="{radius:g}" fill="{fill}" '
            f'stroke="{stroke}" stroke-width="1.5"/>'
        )

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 2) -> None:
        path = " ".join(f"{x:g},{y:g}" for x, y in points)
        self._lines.append(
            f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def text(
        self,
        at: Point,
        text: str,
        size: int = 14,
        anchor: str = "start",
        colour: str = INK,
        *,
        bold: bool = False,
    ) -> None:
        """`at` is level with the middle of the letters."""
        weight = ' font-weight="bold"' if bold else ""
        self._lines.append(
            f'<text x="{at[0]:g}" y="{at[1] + 0.35 * size:g}" font-size="{size}" '
            f'text-anchor="{anchor}" fill="{colour}"{weight}>{escape(text)}</text>'
        )

    def __str__(self) -> str:
        return "\n".join([*self._lines, "</svg>\n"])
