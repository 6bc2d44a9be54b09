"""A pack's checksums, and its name, which they cover. The site's MicroPython runs this too."""

import struct
from binascii import crc32

BLOCK_BYTES = 256
CRC_BYTES = 4
SMALL_INT = (1 << 30) - 1


def sealed(header: bytes, blocks: list[bytes]) -> bytes:
    """The whole file. Each checksum ties its block to this header and to its place."""
    size = len(header) + sum(len(block) + CRC_BYTES for block in blocks)
    header = header[:19] + struct.pack("<I", size) + header[23:]
    seed = crc32(header) & SMALL_INT
    return header + b"".join(
        [block + struct.pack("<I", crc32(block, seed ^ i)) for i, block in enumerate(blocks)]
    )


def named(pack: bytes, name: str) -> bytes:
    """A sound pack of any version, as version 3 with this name. Its identity stays."""
    version = pack[4]
    start = 27 if version == 1 else 35 if version == 2 else 36 + pack[35]
    complete = pack[27:35] if version > 1 else bytes(8)
    text = name.encode()
    header = b"PYRP\x03" + pack[5:27] + complete + bytes([len(text)]) + text
    blocks = [pack[at : at + BLOCK_BYTES] for at in range(start, len(pack), BLOCK_BYTES)]
    return sealed(header, [block[:-CRC_BYTES] for block in blocks])
