"""Stand-ins for drives, images and the user."""

import struct
from pathlib import Path

from host_tools.device.dialog import Dialog
from host_tools.device.discovery.listing import Listing, Port

OWN_PACK = Path(__file__).parents[1] / "packs/version1.pack"
UID = "E6614C311B4A7F2B"
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59


class Plugged:
    def __init__(self):
        self.ports, self.volumes, self.labels = [], [], []
        self.on_look = lambda: None

    def listing(self):
        self.on_look()
        return Listing(tuple(self.ports), tuple(self.volumes), tuple(self.labels))

    def add(self, board, *, mounted=True):
        self.ports.append(Port(board.port, 0x239A, 0x80F4, board.uid, console=True))
        self.volumes += [board.folder] * mounted
        return board


def make_drive(folder, board_id="raspberry_pi_pico", version="10.0.3", uid=UID):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2025-10-17; Some Board with rp2040\r\n"
        f"Board ID:{board_id}\r\nUID:{uid}\r\n".encode()
    )
    return folder


def make_bootloader(folder, board_id="RPI-RP2", version="v3.0"):
    folder.mkdir(parents=True)
    text = f"UF2 Bootloader {version}\r\nModel: Some Board\r\nBoard-ID: {board_id}\r\n"
    (folder / "INFO_UF2.TXT").write_bytes(text.encode())
    return folder


def make_uf2(board_id="raspberry_pi_pico", version="10.0.3", family=RP2040, address=0x10000000):
    text = f"{board_id}\0Adafruit CircuitPython {version} on 2025-10-17".encode()
    payload = text.rjust(280, b"\1").ljust(1024, b"\1")  # the text straddles two blocks
    flags = 0x2000 * bool(family)
    return b"".join(
        uf2_block(flags, address + 256 * n, n, 4, family, payload[256 * n : 256 * n + 256])
        for n in range(4)
    )


def uf2_block(flags, address, number, total, family, payload=bytes(256)):
    head = (0x0A324655, 0x9E5D5157, flags, address, len(payload), number, total, family)
    return struct.pack("<8I476sI", *head, payload, 0x0AB16F30)


def put(folder, files):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)


def tree(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


class User(Dialog):
    """Sits at a terminal and gives these answers in turn."""

    interactive = True

    def __init__(self, *answers):
        self.answers, self.questions, self.notes = list(answers), [], []

    def note(self, text):
        self.notes.append(text)

    def confirm(self, question):
        self.questions.append(question)
        return self.answers.pop(0)

    def choose(self, question, options, remedy):
        self.questions.append(list(options))
        return self.answers.pop(0)


STACK = b"CIRCUITPY_PYSTACK_SIZE = 2048\n"
