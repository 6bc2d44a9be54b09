"""The console and the idle wait, with hosts that misbehave."""

import pytest


@pytest.fixture
def badge(connect):
    return connect("pybadge")


def requests(machine, device, typed):
    machine.port.typed += typed
    heard = []
    while device.has_input():
        heard.append(device.listen())
        assert len(device._pending) <= 512
    return [line for line in heard if line is not None]


def test_requests_are_found_among_noise_however_they_are_split(badge):
    typed = b"AT\r\xff\xfe@pyr 1 a\r\n\n@pyr \xff\n@pyr half@pyr 2 b\r" + b"x" * 999 + b"@pyr 3 c\n"
    for size in (1, 7, 2000):
        pieces = [typed[at : at + size] for at in range(0, len(typed), size)]
        assert [r for piece in pieces for r in requests(*badge, piece)] == ["1 a", "2 b", "3 c"]


def test_the_longest_request_passes_and_a_flood_is_never_taken_for_one(badge):
    assert requests(*badge, b"@pyr " + b"x" * 195 + b"\n") == ["x" * 195]
    for size in (300, 9000):
        assert requests(*badge, b"@pyr 1 stage " + b"A" * size + b"\n@pyr 2 ok\n") == ["2 ok"]


def test_a_host_that_stops_reading_costs_one_wait(badge):
    machine, device = badge
    port = machine.port
    port.host_reads = False
    for _ in range(100):
        device.say("x" * 100)
    assert port.timeouts == 1
    port.host_reads, port.out_waiting = True, 0
    device.say("whole")
    assert port.received.endswith(b"x\r\nwhole\r\n")


def test_nothing_is_written_with_no_host_or_no_console(connect):
    machine, device = connect("pybadge", lambda machine: setattr(machine.port, "connected", False))
    device.say("lost")
    assert machine.port.received == b""
    _, device = connect("pybadge", lambda m: setattr(m.modules["usb_cdc"], "console", None))
    device.say("lost")
    assert device.listen() is None


def test_waiting_lasts_its_time_across_the_wrap_and_ends_on_input(badge):
    machine, device = badge
    device.wait(500)
    assert machine.ms == 500
    machine.register = 1
    device.wait(500)
    device.wait(500)
    assert (machine.ms, device.button(), device.button()) == (500, 13, -1)
    machine.port.typed = b"@"
    device.wait(500)
    assert machine.ms == 500
