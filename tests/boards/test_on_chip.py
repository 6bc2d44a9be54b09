"""The hardware layer on real CircuitPython on the emulated RP2040, under a probe for a game."""

import ast
from pathlib import Path

import pytest

from host_tools.bundle.drive import library_files
from host_tools.emulator.board import Board
from host_tools.saves.nvm import Rp2Nvm
from host_tools.system import paths
from pyramid.ui.platform import BUTTONS, PRESSED
from tests.saves.rig import boot

WHITE = b"\xff\xff"


def probe(uf2, layout="pico", settings=None, source=False, **options):
    files = library_files(source)
    files = {name: data for name, data in files.items() if "/ui/app." not in name}
    files["lib/pyramid/ui/app.py"] = Path(__file__).with_name("probe_app.py").read_bytes()
    files["code.py"] = (paths.DRIVE / "code.py").read_bytes()
    files["settings.toml"] = f'PYRAMID_BOARD = "{layout}"\n' if settings is None else settings
    return Board(uf2, files, layout=layout, **options)


def ask(board, expression):
    board.write(f"@pyr {expression}\r\n")
    return ast.literal_eval(board.expect(";\r\n").rpartition("= ")[2].partition(";")[0])


def pixel(board, picture, x, y):
    return picture[2 * (y * board.width + x) :][:2]


def check_corners(board):
    corners = {
        (0, 0): 0xF800,
        (board.width - 2, 0): 0x07E0,
        (board.width - 2, board.height - 2): 0x001F,
        (0, board.height - 2): 0x1234,
    }
    for (x, y), colour in corners.items():
        ask(board, f"app.paint({x}, {y}, 2, 2, {colour})")
    ask(board, "p.backlight(40)")
    picture = board.picture()
    for (x, y), colour in corners.items():
        assert pixel(board, picture, x, y) == colour.to_bytes(2)
        assert pixel(board, picture, x + 1, y + 1) == colour.to_bytes(2)
    return picture


@pytest.fixture(scope="module")
def pico(uf2):
    with probe(uf2) as board:
        board.expect("ready")
        board.dark_at_first = board.backlight_percent() == 0
        yield board


def test_the_panel_starts_dark_is_upright_and_keeps_its_picture_asleep(pico):
    assert pico.dark_at_first
    ask(pico, "gc.collect()")  # the bus must outlive a collection
    picture = check_corners(pico)
    assert pico.backlight_percent() == 40
    ask(pico, "p.backlight(0)")
    assert (pico.backlight_percent(), pico.status.panel_on) == (0, False)
    ask(pico, "p.backlight(100)")
    assert (pico.backlight_percent(), pico.picture()) == (100, picture)


def test_each_button_is_reported_within_twelve_milliseconds(pico):
    for index, name in enumerate(BUTTONS):
        pico.set_button(name, True)
        pico.expect(f"button {index + PRESSED}\r\n", 12)
        pico.set_button(name, False)
        pico.expect(f"button {index}\r\n", 16)  # a release has to outlast any bounce


def test_a_spike_on_a_wire_is_no_press(pico):
    assert "".join(pico.press("a", 0.5, 5.3) for _ in range(20)) + pico.run(30) == ""


@pytest.mark.parametrize(("gap_ms", "bounces"), [(1.3, 3), (2.4, 1), (4, 1)])
def test_a_bouncing_contact_is_one_press(pico, gap_ms, bounces):
    output = ""
    for settled in (True, False):
        for down in (settled, not settled) * bounces:
            pico.set_button("a", down)
            output += pico.run(gap_ms)
        pico.set_button("a", settled)
        output += pico.run(30)
    assert output.split() == ["button", "12", "button", "4"]


def test_no_button_sticks_when_the_queue_overflows(pico):
    pico.write("@pyr __import__('time').sleep(0.9)\n")
    pico.run(20)
    pico.set_button("left", True)
    for _ in range(40):
        pico.press("a", 10, 10)
    pico.set_button("left", False)
    events = [int(line[7:]) for line in pico.run(250).splitlines() if line.startswith("button")]
    assert 64 <= len(events) < 82
    assert {event % PRESSED: event for event in events} == {2: 2, 4: 4}


def test_tones_and_the_battery(pico):
    ask(pico, "p.tone(880)")
    assert pico.tone_hertz() == pytest.approx(880, rel=0.01)
    ask(pico, "p.tone(0)")
    assert pico.tone_hertz() == 0
    for volts, percent in ((3.0, 0), (3.6, 50), (4.2, 100), (4.7, -1)):
        pico.set_supply(volts)
        assert ask(pico, "p.battery()") == pytest.approx(percent, abs=0.01 + (percent == 50))


def test_idling_allocates_nothing_and_set_up_code_is_unloaded(pico):
    assert ask(pico, "app.idle_allocation()") == 0
    assert "pyramid.hardware.wiring" not in ask(pico, "list(__import__('sys').modules)")
    assert ask(pico, "(gc.collect(), gc.mem_alloc())[1]") < 22_000  # 15 KB, or twice that


def test_the_console_ignores_noise_and_does_not_echo(pico):
    pico.write(b"AT+GCAP\r\xff\xfe\x00\x04\n@pyr \xc3\n" + b"x" * 3000 + b"@pyr 1 +")
    assert pico.run(200) == ""
    pico.write("1\r@pyr 3\n")
    assert pico.run(50) == "= 2;\r\n= 3;\r\n"


def test_an_error_is_shown_and_answered_and_a_button_recovers_even_with_no_memory(uf2):
    with probe(uf2, nvm=b"a save") as board:
        board.expect("ready")
        board.write("@pyr app.exhaust_memory()\n")
        output = board.expect("Pyramid stopped: MemoryError")
        assert "Traceback" in output
        assert "ui/app.py" in output  # a full heap has no room to note every call
        assert board.backlight_percent() > 0
        assert board.picture().count(WHITE) > 500
        board.write("@pyr 7 state\n")
        assert '@pyr 7 {"error": "Pyramid stopped: MemoryError' in board.run(1100)
        board.press("a", rest_ms=0)
        board.expect("ready", 3000)
        assert board.nvm.rstrip(b"\xff") == b"a save"
        assert board.exec("print('Ctrl-C stops it')") == "Ctrl-C stops it\n"


@pytest.mark.slow
def test_it_restarts_by_itself_once_but_does_not_loop(uf2):
    with probe(uf2) as board:
        board.expect("ready")
        board.write("@pyr 1 / 0\n")
        board.expect("Pyramid stopped: ZeroDivisionError")
        assert "ready" not in board.run(14_000)
        board.expect("ready", 4000)
        board.write("@pyr 1 / 0\n")
        assert "ready" not in board.run(63_000)
        assert board.backlight_percent() == 0
        board.write("@pyr 9 power\n")
        board.expect("@pyr 9 {}")
        board.expect("ready")
        assert board.status.boots == 2


@pytest.mark.slow
def test_a_deal_that_fails_again_and_again_can_be_dropped(uf2):
    nvm = Rp2Nvm()
    owner = boot(nvm)
    owner.play(1)
    with probe(uf2, nvm=bytes(nvm.data)) as board:
        for kept in (True, False):  # it is offered only from the second failure on
            board.expect("ready")
            board.write("@pyr 1 / 0\n")
            board.expect("Pyramid stopped")
            board.run(1200)
            board.set_button("start", True)
            board.expect("soft reboot")
            board.set_button("start", False)
            ledger = boot(Rp2Nvm(board.nvm)).ledger
            assert (ledger.values, ledger.game is not None) == (owner.ledger.values, kept)


def test_the_waveshare_panel_with_rewired_buttons(newest_uf2):
    settings = (
        'PYRAMID_BOARD = "pico-waveshare"\nPYRAMID_ROTATION = 270\nPYRAMID_SPI_MHZ = "30"\n'
        'PYRAMID_BUTTONS = "GP2 GP18 GP16 GP20 GP3 GP17 GP19 GP21"\n'
    )
    with probe(newest_uf2, "pico-waveshare", settings) as board:
        board.expect("ready")
        check_corners(board)
        board.set_pin(3, False)
        board.expect("button 12", 20)


@pytest.mark.slow
def test_a_file_from_notepad_is_read(uf2):
    with probe(uf2, settings="PYRAMID_BOARD = 'pico'\r\n".encode("utf-16")) as board:
        board.expect("ready")


@pytest.mark.slow
def test_an_old_circuitpython_with_a_radio_is_blamed_for_a_lack_of_memory(uf2):
    with probe(uf2) as board:
        board.expect("ready")
        board.write("@pyr __import__('sys').modules.update(cyw43=gc) or app.exhaust_memory()\n")
        message = board.expect("Pyramid stopped: ") + board.run(50)
        assert ("Update CircuitPython" in message) == (board.build.version < (9, 2, 5))
        assert board.picture().count(WHITE) > 500


@pytest.mark.slow
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_every_rotation_fills_the_square_glass(uf2, rotation):
    settings = f'PYRAMID_BOARD = "pico-waveshare"\nPYRAMID_ROTATION = {rotation}\n'
    with probe(uf2, "pico-waveshare", settings, source=True) as board:
        board.expect("ready")
        ask(board, "[app.paint(0, y, 240, 24, 0xFFFF) for y in range(0, 240, 24)]")
        assert board.picture() == WHITE * 240 * 240


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "message", "on_screen"),
    [
        ("", 'set PYRAMID_BOARD to "pico" or "pico-waveshare"', False),
        ("PYRAMID_SPEAKER = 'GP15' GP14", "no pin GP15' GP14 for the speaker", True),
        ("PYRAMID_ROTATION = 45", "PYRAMID_ROTATION must be", True),
        ('PYRAMID_PANEL = "GP0 GP19 GP17 GP16 GP20 GP21"', "Check PYRAMID_PANEL", False),
        ('PYRAMID_SPEAKER = "GP99"', "no pin GP99 for the speaker", True),
        ('PYRAMID_SPEAKER = "GP2"', "GP2 cannot be both button up and the speaker", True),
        ('PYRAMID_BATTERY = "GP0 2"', "Cannot use GP0", True),
    ],
)
def test_wrong_settings_are_explained_without_a_traceback(uf2, setting, message, on_screen):
    if setting and "PYRAMID_BOARD" not in setting:
        setting += '\nPYRAMID_BOARD = "pico"'
    with probe(uf2, settings=setting + "\n") as board:
        assert "Traceback" not in board.expect(message)
        assert (board.picture().count(WHITE) > 500) == on_screen
