"""`make art`: writes the art file of each screen."""

from host_tools.art.atlas import ART_SIZES, build
from host_tools.system.paths import DRIVE

for width, height in ART_SIZES:
    path = DRIVE / "art" / f"{width}x{height}.art"
    print(f"{path.name}: {path.write_bytes(build(width, height)):,} bytes")
