"""CircuitPython itself: checking images, the bootloader, and the download from a local server."""

import http.server
import os
import ssl
import threading
import tracemalloc
import urllib.error

import pytest

from host_tools.device.commands.flash import Flasher, Options
from host_tools.device.connect import Bench
from host_tools.device.discovery import chips
from host_tools.device.installer import bootloader, download
from host_tools.device.installer.uf2 import parse_image, read_image
from host_tools.system.errors import UserError
from tests.device.boot_rom import drag_onto
from tests.device.support import RP2350, User, make_bootloader, make_drive, make_uf2, uf2_block

PICO = make_uf2()


@pytest.fixture(autouse=True)
def no_wait_for_a_port(monkeypatch):
    monkeypatch.setattr(bootloader, "_MOUNT_SECONDS", 0.01)


@pytest.fixture
def blank(plugged, drive, tmp_path):
    """Plugs in a bootloader, which turns into `drive` once it has an image."""

    def plug(name="RPI-RP2", board_id="raspberry_pi_pico", **traits):
        folder = make_bootloader(tmp_path / "BOOT", name, **traits)
        plugged.volumes[:] = [folder]

        def boot():
            if (folder / "firmware.uf2").exists():
                plugged.volumes[:] = [make_drive(drive, board_id)]

        plugged.on_look = boot
        return folder / "firmware.uf2"

    return plug


@pytest.fixture
def image(tmp_path):
    def write(data=PICO):
        (tmp_path / "image.uf2").write_bytes(data)
        return tmp_path / "image.uf2"

    return write


@pytest.fixture
def server(monkeypatch):
    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            served.asked.append(self.path)
            self.send_response(served.status)
            self.send_header("Content-Length", str(len(served.body) + served.missing))
            self.end_headers()
            self.wfile.write(served.body)

        def log_message(self, *arguments):
            pass

    with http.server.HTTPServer(("127.0.0.1", 0), Handler) as served:
        served.asked, served.status, served.body, served.missing = [], 200, PICO, 0
        monkeypatch.setenv("PYRAMID_MIRROR", f"http://127.0.0.1:{served.server_port}/bin")
        monkeypatch.setenv("no_proxy", "*")
        threading.Thread(target=served.serve_forever, args=(0.01,)).start()
        yield served
        served.shutdown()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a UF2"),
        (b"<html>Not found</html>", "not a UF2"),
        (PICO[:-1], "cut short"),
        (PICO[:-512], "cut short"),
        (PICO[:1024] + PICO[512:1536], "missing or doubled"),
        (PICO[:1020] + bytes(4) + PICO[1024:], "damaged in block 1"),
        (PICO[:512] + make_uf2(family=RP2350)[512:], "several chip families"),
        (uf2_block(0x2000, 0x10FFFF00, 0, 2, 0xE48BFF57), "cut short"),
        (make_uf2(version="8.2.10"), "8.2.10, which is too old"),
        (make_uf2("raspberry_pi_pico2", family=RP2350), "for the RP2350, and this board has the"),
        (make_uf2("pybadge", family=0, address=0x4000), "for the SAMD51"),
        (make_uf2("other", family=0x1C5F21B0), "another chip family"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_image_never_reaches_the_bootloader(pyramid, blank, image, data, message):
    copy = blank()
    assert message in pyramid("flash", "--uf2", image(data), "--board", "pico").error
    assert not copy.exists()


def test_images_as_each_chip_has_them():
    erratum = uf2_block(0xA000, 0x10FFFF00, 0, 2, 0xE48BFF57)
    pico2 = parse_image("x", erratum + make_uf2("raspberry_pi_pico2_w", family=RP2350))
    assert (pico2.chip, pico2.board_id) == (chips.RP2350, "raspberry_pi_pico2_w")
    assert parse_image("x", make_uf2("pygamer", family=0, address=0x4000)).chip == chips.SAMD51
    assert parse_image("x", make_uf2("trinket_m0", family=0, address=0x2000)).chip is None


def test_a_real_image_is_recognised(uf2):
    image = read_image(uf2)
    assert (image.chip, image.board_id) == (chips.RP2040, "raspberry_pi_pico")
    assert image.version.split(".")[0] in ("9", "10")


def holds_the_game(uf2):
    return b"PYRAMID_BOARD" in drag_onto(bytes(2 << 20), uf2)[1 << 20 :]


def test_a_blank_rp2_gets_the_single_image_and_is_then_checked(pyramid, blank, image, drive):
    copy = blank()
    assert "Say with --board" in pyramid("flash", "--uf2", image()).error
    assert not copy.exists()
    flash = ["flash", "--uf2", image(), "--board", "pico", "--replace-files"]
    assert "not both" in pyramid(*flash, "--keep-files").error and not copy.exists()
    run = pyramid(*flash)
    assert run.error is None and "replaces every file" in run.err
    assert holds_the_game(copy.read_bytes()) and (drive / "art/320x240.art").exists()


def test_the_single_image_needs_no_drive_afterwards(pyramid, blank, image, plugged, monkeypatch):
    monkeypatch.setattr(bootloader, "_FIRST_BOOT_SECONDS", 0.1)
    copy = blank()
    plugged.on_look = lambda: copy.exists() and copy.with_name("INFO_UF2.TXT").unlink(True)
    run = pyramid("flash", "--uf2", image(), "--board", "pico", "--replace-files")
    assert "starts it by itself" in run.out


def test_with_nobody_to_ask_a_board_in_its_bootloader_keeps_its_files(pyramid, blank, image, drive):
    copy = blank()
    assert pyramid("flash", "--uf2", image(), "--board", "pico").error is None
    assert copy.read_bytes() == PICO and (drive / "art/320x240.art").exists()


def test_a_board_in_its_bootloader_can_keep_its_files(pyramid, blank, image, plugged):
    copy = blank()
    loader = Bench().pick(None)
    assert pyramid("flash", "--uf2", image(), "--board", "pico", "--keep-files").error is None
    assert copy.read_bytes() == PICO
    for has_files in (True, False):
        plugged.volumes.clear()
        copy.unlink()
        Flasher(Bench(User(has_files)), Options("pico", uf2=image())).flash(loader)
        assert holds_the_game(copy.read_bytes()) != has_files


def test_an_image_for_another_board_is_blamed_rather_than_the_board(pyramid, blank, image, drive):
    copy = blank()
    error = pyramid("flash", "--uf2", image(), "--board", "feather").error
    assert "image.uf2 is for raspberry_pi_pico, not adafruit_feather_rp2040" in error
    assert "wrong image for --board feather" in error and not copy.exists()
    assert "does not fit" in pyramid("flash", "--uf2", image(), "--board", "pybadge").error


@pytest.mark.parametrize("start", [b"", PICO], ids=["not a UF2", "too large"])
def test_a_huge_file_is_refused_without_being_read(image, start):
    path = image(start)
    os.truncate(path, 1 << 30)
    tracemalloc.start()
    try:
        with pytest.raises(UserError, match="too large" if start else "not a UF2"):
            read_image(path)
        assert tracemalloc.get_traced_memory()[1] < (100 << 20 if start else 1 << 20)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("name", "version", "warns"),
    [
        ("SAMD51J19A-PyBadge-M4", "v3.7.0-33-g90ff611 SFHWRO", True),
        ("SAMD51J19A-PyGamer-M4", "v1.23.1-adafruit.1-210-g795abd2 SFHWRO", True),
        ("SAMD51J19A-PyBadge-M4", "v3.9.0 SFHWRO", False),
        ("SAMD51J19A-PyBadge-M4", "v3.15.0 SFHWRO", False),
        ("RPI-RP2", "v3.0", False),
    ],
)
def test_a_bootloader_that_can_erase_the_flash_gets_a_warning(pyramid, blank, name, version, warns):
    blank(name, version=version)
    for command in ("devices", "flash"):
        assert ("can erase part of the flash" in pyramid(command).err) == warns


def test_a_samd_bootloader_says_which_board_it_is(pyramid, blank, image, drive):
    blank("SAMD51J19A-PyBadgeLC-M4", "pybadge")
    wrong = image(make_uf2("pygamer", family=0, address=0x4000))
    assert "is for pygamer, not pybadge" in pyramid("flash", "--uf2", wrong).error
    right = image(make_uf2("pybadge", family=0, address=0x4000))
    assert pyramid("flash", "--uf2", right).error is None
    assert (drive / "art/160x128.art").exists()


def test_an_unsupported_bootloader(pyramid, blank, image):
    blank("SAMD51J19A-PewPew-M4")
    assert "unsupported board" in pyramid("flash", "--uf2", image()).error


def test_a_running_board_is_sent_to_its_bootloader(pyramid, scripted, plugged, blank, image, drive):
    board = plugged.add(scripted(version="8.2.10"))
    make_drive(drive, version="8.2.10")

    def enter_bootloader():
        board.version = "10.0.3"
        ports, plugged.ports = plugged.ports, []
        copy = blank()
        boot = plugged.on_look

        def come_back():
            boot()
            plugged.ports = ports if copy.exists() else []

        plugged.on_look = come_back

    board.on_reset = enter_bootloader
    board.nvm = b"PYRS of any version".ljust(4096, b"\xff")
    run = pyramid("flash", "--uf2", image(), "--board", "pico")
    assert "is running" in run.out and run.err.index("Backed up") < run.err.index("Copying")
    assert (drive.parent / "BOOT/firmware.uf2").read_bytes() == PICO  # so its files stay
    assert board.events[1:3] == ["bootloader", "reset"]


def test_waits_for_drives_end(pyramid, scripted, plugged, blank, image, monkeypatch):
    monkeypatch.setattr(bootloader, "_BOOTLOADER_SECONDS", 0.1)
    monkeypatch.setattr(bootloader, "_FIRST_BOOT_SECONDS", 0.1)
    plugged.add(scripted())
    flash = ("flash", "--uf2", image(), "--board", "pico")
    assert "bootloader's drive did not appear" in pyramid(*flash).error
    plugged.ports.clear()
    blank()
    plugged.on_look = lambda: None
    assert "no CircuitPython drive appeared" in pyramid(*flash).error


def test_with_no_terminal_the_flags_are_named_and_nothing_is_fetched(pyramid, blank, server):
    copy = blank()
    error = pyramid("flash").error
    assert "Say with --board" in error and "picopad" in error and "pybadge" not in error
    assert "Add --download" in pyramid("flash", "--board", "pico").error
    assert not server.asked
    assert pyramid("flash", "--board", "pico", "--download").error is None
    name = "adafruit-circuitpython-raspberry_pi_pico-en_US-10.0.3.uf2"
    assert server.asked == [f"/bin/raspberry_pi_pico/en_US/{name}"]
    assert copy.read_bytes() == PICO


def test_a_terminal_is_asked_and_only_a_yes_downloads(blank, server, plugged):
    copy = blank("RP2350", "raspberry_pi_pico2")
    server.body = make_uf2("raspberry_pi_pico2", family=RP2350)
    loader = Bench().pick(None)
    with pytest.raises(UserError, match="needs CircuitPython first"):
        Flasher(Bench(User("pico", False)), Options()).flash(loader)
    assert not server.asked
    for _ in range(2):
        assert Flasher(Bench(User("pico", True, False)), Options()).flash(loader).board == "pico"
        plugged.volumes.clear()
        copy.unlink()
    assert len(server.asked) == 1  # the second came from the cache


@pytest.mark.parametrize(
    ("traits", "message"),
    [
        ({"status": 404}, "404"),
        ({"body": b"<html>Log in to this network</html>"}, "not a UF2"),
        ({"body": PICO[:1024], "missing": 1024}, "cut short"),
        ({"body": make_uf2("pajenicko_picopad")}, "is for pajenicko_picopad"),
    ],
)
def test_a_bad_download_is_neither_used_nor_kept(pyramid, blank, server, tmp_path, traits, message):
    copy = blank()
    vars(server).update(traits)
    assert message in pyramid("flash", "--board", "pico", "--download").error
    assert not copy.exists() and not (tmp_path / "cache").exists()


def test_a_python_with_no_root_certificates_still_has_some(monkeypatch, tmp_path):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path / "none"))
    contexts = []

    def untrusted(url, timeout, context):
        contexts.append(context)
        raise urllib.error.URLError(ssl.SSLCertVerificationError("certificate verify failed"))

    monkeypatch.setattr(download.urllib.request, "urlopen", untrusted)
    with pytest.raises(UserError, match="Check this PC's clock"):
        download.download("raspberry_pi_pico", User())
    assert contexts[0].cert_store_stats()["x509_ca"] > 50
    assert contexts[0].verify_mode == ssl.CERT_REQUIRED
