"""What a solid runs into."""

from collections.abc import Mapping

from manifold3d import Manifold

from enclosure.meshes import shared_volume

# Cubic millimetres. Faces that rest on each other share a little through rounding and faceting.
TOUCH = 0.01


def collides(a: Manifold, b: Manifold) -> bool:
    return shared_volume(a, b) > TOUCH


def obstacles(solid: Manifold, others: Mapping[str, Manifold]) -> list[str]:
    return [name for name, other in others.items() if collides(solid, other)]
