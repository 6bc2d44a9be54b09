"""The whole handheld: the printed parts and the bought ones, each in its place."""

from dataclasses import dataclass
from functools import cached_property

from manifold3d import Manifold

from enclosure import bought, printed
from enclosure.dimensions import Parameters
from enclosure.layout import Layout
from enclosure.meshes import union


@dataclass
class Assembly:
    at: Layout
    printed: dict[str, printed.Printed]
    bought: dict[str, list[bought.Piece]]

    @classmethod
    def build(cls, parameters: Parameters) -> "Assembly":
        at = Layout(parameters)
        return cls(at, {n: printed.build(n, at) for n in printed.RECIPES}, bought.bought(at))

    @cached_property
    def solids(self) -> dict[str, Manifold]:
        solids = {name: part.mesh for name, part in self.printed.items() if name != "fit test"}
        return solids | {n: union(p.solid for p in pieces) for n, pieces in self.bought.items()}

    def without(self, *names: str) -> dict[str, Manifold]:
        return {name: solid for name, solid in self.solids.items() if name not in names}
