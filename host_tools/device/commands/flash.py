"""`pyramid flash`: from whatever is on a board to a running game."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from host_tools.bundle import drive as bundle
from host_tools.device.commands.image import REPLACES_FILES, single_image
from host_tools.device.connect import (
    Bench,
    Facts,
    check_same_board,
    claimed,
    let_game_save,
    safe_mode_error,
    stopped,
)
from host_tools.device.discovery import chips
from host_tools.device.discovery.scan import Device
from host_tools.device.installer import settings
from host_tools.device.installer.bootloader import (
    NotBack,
    boards_behind,
    bootloader_warning,
    install_circuitpython,
)
from host_tools.device.installer.download import obtain
from host_tools.device.installer.install import Outcome, ReadOnly, install, read_settings
from host_tools.device.installer.launch import launch
from host_tools.device.installer.packs import displaced, shelve, verify_packs
from host_tools.device.installer.rescue import back_up_save
from host_tools.device.installer.uf2 import Image, read_image
from host_tools.device.transport.clock import Deadline
from host_tools.device.transport.console import Console
from host_tools.device.transport.repl import Repl
from host_tools.device.transport.volume import FolderVolume, ReplVolume, Volume
from host_tools.system.errors import UserError
from pyramid.core.version import VERSION
from pyramid.hardware import boards

_MPY_VERSION = 6
_MOUNT_SECONDS = 3
_OURS = b"# Pyramid Solitaire"
_UPDATE = "Add --download to fetch and install a newer one, or give its image with --uf2 FILE."
_OTHER_PROGRAMS = {
    "main.py": "but does not run while code.py is there",
    "boot.py": "and still runs before the game at power-on",
}


@dataclass(frozen=True)
class Options:
    board: str | None = None
    packs: Sequence[Path] = ()
    source: bool = False
    uf2: Path | None = None
    download: bool = False
    force: bool = False
    port_named: bool = False
    every: bool = False  # --all: then --board is only for boards that their id does not settle
    keep_files: bool = False
    replace_files: bool = False


@dataclass(frozen=True)
class Flashed:
    device: Device
    board: str
    outcome: Outcome | None  # None if the single image was copied and the board not seen again
    confirmed: bool  # the game was seen to come up


class TooOld(UserError):
    def __init__(self, device: Device) -> None:
        self.device = device
        super().__init__(
            f"CircuitPython {device.version} is too old: the game needs {chips.OLDEST_MAJOR} or "
            f"later. {_UPDATE}"
        )


class Flasher:
    """Making one checks all that the user gave, before any board is touched."""

    def __init__(self, bench: Bench, options: Options) -> None:
        self.bench, self.dialog, self.options = bench, bench.dialog, options
        if options.board:
            bundle.check_board(options.board)
        self.image = read_image(options.uf2) if options.uf2 else None
        self.own = verify_packs(options.packs, self.dialog)

    def flash(self, device: Device) -> Flashed:
        if warning := bootloader_warning(device):
            self.dialog.note(warning)
        if not (device.bootloader or self.image or self.options.download):
            try:
                return self._flash_game(device, None)
            except TooOld as error:
                device = error.device
                if not (self.dialog.interactive and device.board_id in boards.MODELS):
                    raise
                self.dialog.note(f"CircuitPython {device.version} is too old for the game.")
        device, image, chosen = self._choose_circuitpython(device)
        self._check_source(image.board_id)
        if not (chosen and self._is_blank(device, image)):
            return self._flash_game(install_circuitpython(self.bench, device, image), chosen)
        whole = single_image(
            chosen, image, self.options.packs, source=self.options.source, dated=True
        )
        try:
            device = install_circuitpython(self.bench, device, replace(image, data=whole))
        except NotBack:  # nothing more has to be copied, so that is no failure
            return Flashed(device, chosen, None, confirmed=False)
        return self._flash_game(device, chosen)

    # CircuitPython itself

    def _choose_circuitpython(self, device: Device) -> tuple[Device, Image, str | None]:
        """The board with all that it tells, an image that fits it, and its profile if settled."""
        if device.port and not device.board_id:
            with (
                contextlib.closing(self.bench.console(device)) as console,
                stopped(console) as (_, facts),
            ):
                device = facts.onto(device)
        image, chosen, given = self.image, None, self.options.board
        if device.bootloader:
            ids = boards_behind(device)
        elif device.board_id in boards.MODELS:
            ids = [device.board_id]
        elif image and self.options.force:  # its chip is checked once its bootloader is up
            return device, image, None
        else:
            raise _unsupported(device)
        if image:
            image.check_fits(ids)
            if given and (named := [id_ for id_ in ids if id_ in boards.PROFILES[given].ids]):
                image.check_fits(named, f"--board {given}")
            ids = [image.board_id] if image.board_id else ids
        if device.bootloader or given:
            fitting = [name for name in boards.NAMES if set(boards.PROFILES[name].ids) & set(ids)]
            chosen = self._choose(device, fitting, None)
            ids = [id_ for id_ in ids if id_ in boards.PROFILES[chosen].ids]
        need = f"{device} needs CircuitPython first"
        image = image or obtain(ids[0], self.dialog, agreed=self.options.download, need=need)
        if not image.version:
            self.dialog.note(f"{image.name} does not look like CircuitPython; copying it anyway.")
        return device, image, chosen

    def _is_blank(self, device: Device, image: Image) -> bool:
        """Whether to copy the single image. A bootloader does not show what the flash holds."""
        possible = device.bootloader and image.drive and image.board_id and image.version
        cramped = chips.is_short_of_heap(image.board_id, image.version)
        if self.options.keep_files or cramped or not possible:
            return False
        if not self.options.replace_files:
            question = "Does the board hold files that you want to keep?"
            return self.dialog.interactive and not self.dialog.confirm(question)
        self.dialog.note(f"Copying one image of CircuitPython and the game. {REPLACES_FILES}")
        return True

    def _check_source(self, board_id: str | None) -> None:
        if self.options.source and not chips.can_compile_source(board_id):
            raise UserError(
                f"A {board_id} has too little memory for the game as source. Leave out --source. "
                "To edit one small file, copy it from firmware/lib to beside its .mpy."
            )

    # The game

    def _flash_game(self, device: Device, chosen: str | None) -> Flashed:
        if chips.is_too_old(device.version) and device.drive:
            raise TooOld(device)
        self._check_source(device.board_id)
        if device.drive and device.board_id:  # settle it before stopping it
            chosen = chosen or self._profile(device, FolderVolume(device.drive))
        console = self._console(device)
        if not console:
            assert device.drive
            volume = FolderVolume(device.drive)
            board = chosen or self._profile(device, volume)
            self.dialog.note("With no serial port the save cannot be backed up. It is not touched.")
            return Flashed(device, board, self._install(device, volume, board), confirmed=False)
        with contextlib.closing(console):
            let_game_save(console, device)
            with stopped(console, restart=False) as (repl, facts):
                check_same_board(facts.uid, device, device.port)
                if device.board_id not in (None, facts.board_id):  # boot_out.txt was out of date
                    chosen = None
                device = self._with_drive(facts.onto(device), listed=bool(device.uid))
                self._check(device, facts)
                board = chosen or self._profile(device, ReplVolume(repl))
                back_up_save(repl, self.dialog)
                outcome = self._install_connected(device, repl, board)
            launch(repl, facts, self.dialog, source=self.options.source)
        return Flashed(device, board, outcome, confirmed=True)

    def _console(self, device: Device) -> Console | None:
        """A port that cannot be opened need not keep the game off a mounted drive."""
        try:
            return self.bench.console(device) if device.port else None
        except UserError as error:
            if self.options.port_named or not device.drive:
                raise
            self.dialog.note(f"{error}\nGoing on with the drive alone.")
            return None

    def _with_drive(self, device: Device, *, listed: bool) -> Device:
        deadline = Deadline(_MOUNT_SECONDS)  # a drive is mounted a little after its port appears
        while not device.drive:
            twin = self.bench.finder.with_uid(device.uid)
            device = replace(device, drive=twin.drive if twin else None)
            if device.drive or not (listed and deadline.pause()):
                break
        return device

    def _check(self, device: Device, facts: Facts) -> None:
        if chips.is_too_old(facts.version):
            raise TooOld(device)
        self._check_source(facts.board_id)
        if facts.safe_mode == "NO_CIRCUITPY":
            raise safe_mode_error(facts.safe_mode)
        roomy = chips.is_roomy(facts.board_id)
        if facts.mpy != _MPY_VERSION and not (self.options.source and roomy):
            raise UserError(
                f"CircuitPython {facts.version} cannot load the code that these tools compile. "
                f"Add {'--source, or ' * roomy}--download for a CircuitPython that can."
            )

    def _profile(self, device: Device, volume: Volume) -> str:
        try:
            saved = settings.board_in(read_settings(volume))
        except OSError:  # the install will meet it again, and explain it
            saved = None
        fitting = boards.candidates(device.board_id or "")
        if not fitting and not (self.options.force or saved in boards.NAMES):
            raise _unsupported(device)
        return self._choose(device, fitting or list(boards.NAMES), saved)

    def _choose(self, device: Device, fitting: list[str], saved: str | None) -> str:
        given = self.options.board
        if given and given in fitting:
            return given
        if given and not self.options.every:
            raise UserError(
                f"--board {given} does not fit {device}. "
                f"Use --board {' or '.join(fitting)}, or pick another board with --port."
            )
        if saved and saved in fitting:
            return saved
        if len(fitting) == 1:
            return fitting[0]
        question = "A bootloader does not tell which board it is on. Which is it?"
        if not device.bootloader:
            question = f"Which screen and buttons does {device} have?"
        titles = {name: boards.PROFILES[name].title for name in fitting}
        return self.dialog.choose(question, titles, "Say with --board:")

    def _install_connected(self, device: Device, repl: Repl, board: str) -> Outcome:
        refusal = UserError(
            f"The board on {device.port} will not take files over serial while the PC holds its "
            "drive, and that drive is not mounted. Mount it (open CIRCUITPY in your file manager, "
            "or name its folder with --drive), or eject it (unmounting is not enough), and run "
            "`pyramid flash` again. CircuitPython 10.3 and later need neither."
        )
        if device.drive:
            inside = ReplVolume(repl)
            try:
                return self._install(device, FolderVolume(device.drive), board, inside)
            except ReadOnly as error:
                # Taking a mounted drive from the PC is safe only if the board has it already.
                if not inside.is_writable():
                    raise error from None
                self.dialog.note("boot.py keeps the drive for the board; uploading over serial.")
        with claimed(repl, refusal) as volume:
            return self._install(device, volume, board)

    def _install(
        self, device: Device, volume: Volume, board: str, witness: Volume | None = None
    ) -> Outcome:
        way = f"to {volume.name}" if isinstance(volume, FolderVolume) else "over serial"
        self.dialog.note(
            f"Installing Pyramid {VERSION} for {board} {way} "
            f"({device.board_id}, CircuitPython {device.version})."
        )
        if chips.is_short_of_heap(device.board_id, device.version):
            self.dialog.note(
                f"Warning: CircuitPython {device.version} leaves this board too little memory, so "
                f"the game may stop. Update CircuitPython. {_UPDATE}"
            )
        source, roomy = self.options.source, chips.is_roomy(device.board_id)
        if source and not roomy:
            self.dialog.note(
                "Code that loads during play stays .mpy: this board has no room to compile it."
            )
        text, safe_mode = b"", None
        with contextlib.suppress(OSError):  # the install will meet it again, and explain it
            text, safe_mode = read_settings(volume), volume.read(bundle.SAFE_MODE)
        profile, remarks = settings.wiring_in(text, board)
        for remark in remarks:
            self.dialog.note(f"Warning: {remark}")
        packs = self.options.packs
        files = bundle.bundle(board, source=source, packs=packs, roomy=roomy, size=profile.size)
        if safe_mode and not safe_mode.startswith(_OURS) and files.pop(bundle.SAFE_MODE, None):
            self.dialog.note(f"The board's own {bundle.SAFE_MODE} stays, in place of the game's.")
        earlier = displaced(volume, files)
        outcome = install(volume, files, board, self.dialog, own=self.own, witness=witness)
        shelve(volume, earlier, self.dialog)
        with contextlib.suppress(OSError):  # the game does without
            for path, day in bundle.date_file().items():
                if volume.read(path) != day:
                    volume.write(path, day, lambda amount: None)
        for name in volume.checksums(_OTHER_PROGRAMS if outcome.copied else ()):
            self.dialog.note(f"The board's {name} stays, {_OTHER_PROGRAMS[name]}.")
        return outcome


def _unsupported(device: Device) -> UserError:
    if not (device.board_id or device.version):
        return UserError(
            f"The boot_out.txt in {device.drive} is empty or damaged, so it does not tell the "
            "board. Press the board's reset button, which writes it afresh, and try again."
        )
    return UserError(
        f"{device.board_id or 'A board that does not give its id'} is an unsupported board. "
        f"The game runs on {', '.join(boards.NAMES)} (docs/boards.md). If yours is wired like one "
        "of those, give --board with --force."
    )
