"""Times the coach's verdicts and rewinds on the emulated chip, and checks each with the solver."""

import argparse
import statistics
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.progress import track

from benchmarks.coach.chip import Chip, Reply
from benchmarks.coach.positions import Case, positions, thrown_away
from host_tools.emulator.uf2 import find_images, no_image_message
from host_tools.solver import solve
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE, Coach

PASSES = {"3": 3, "1": 1, "unlimited": 0}
SEED = 1


def ask_all(chip: Chip, cases: Sequence[Case], rewind: bool) -> list[tuple[Reply, bool]]:
    """Each reply, and whether it settled the question. A wrong one ends the run."""
    replies = []
    console = Console(stderr=True)
    quiet = not console.is_terminal
    for case in track(cases, "Asking", console=console, transient=True, disable=quiet):
        reply = chip.question(case, rewind)
        if rewind:
            safe = case.safe_moves()
            settled = reply.losing_move >= 0
            right = reply.safe_moves <= safe and not reply.never_winnable
            if settled:
                right = (reply.safe_moves, reply.losing_move) == (safe, case.moves[safe])
        else:
            settled = reply.outlook != UNKNOWN
            right = not settled or reply.outlook == (WINNABLE if case.winnable() else LOST)
        if not right:
            sys.exit(f"Wrong answer: {reply} for {case}")
        replies.append((reply, settled))
    return replies


def summary(replies: Sequence[tuple[Reply, bool]], seconds: int) -> str:
    times = sorted(reply.total_us / 1000 for reply, _ in replies)
    in_time = sum(settled and reply.total_us <= seconds * 1e6 for reply, settled in replies)
    return (
        f"{in_time / len(replies):.1%} of {len(replies)} within {seconds} s, "
        f"median {statistics.median(times):.0f} ms, "
        f"90th percentile {times[len(times) * 9 // 10]:.0f} ms, longest {times[-1]:.0f} ms, "
        f"{sum(not settled for _, settled in replies)} undecided, "
        f"longest slice {max(reply.longest_slice_us for reply, _ in replies) / 1000:.1f} ms"
    )


def slices(coach: Coach, case: Case, lamp: bool, line: list[int] | None) -> int:
    """The slices for a case's last position. They are the same on a PC as on the chip."""
    game = case.after(0).game()
    coach.start(game, line)
    for move in case.moves:
        if lamp:
            settle(coach)
        game.apply(move)
    return settle(coach)


def settle(coach: Coach) -> int:
    coach.ask()
    count = 0
    while coach.busy:
        coach.think()
        count += 1
    return count


def winning_line(case: Case) -> list[int] | None:
    return solve(case.game().cards, case.passes)


def report_reuse(cases: Sequence[Case]) -> None:
    coach = Coach()
    for name, lamp, packed in (("cold", 0, 0), ("packed line", 0, 1), ("line and lamp", 1, 1)):
        counts = [slices(coach, c, bool(lamp), winning_line(c) if packed else None) for c in cases]
        print(
            f"  {name}: {statistics.mean(counts):.1f} slices on average, "
            f"{counts.count(0) / len(counts):.1%} need none, "
            f"{sum(count <= 500 for count in counts) / len(counts):.1%} at most 500"
        )


def report_costs(uf2: Path) -> None:
    with Chip(uf2) as chip:
        chip.exec("import pyramid.core.game")
        code = chip.heap_kept("from pyramid.core.coach import Coach")
        print(f"Heap: {code} bytes of code, {chip.heap_kept('c = Coach()')} of tables")
        wins = [
            Case(case.deal, 3, False, tuple(winning_line(case) or ()))
            for case in islice(thrown_away(3, False, SEED), 5)
        ]
        start, ask, hint, count = map(max, zip(*map(chip.follow, wins), strict=True))
        print(f"On a packed line: start {start} µs, ask {ask} µs, hint {hint} µs, {count} slices")
        coach = Coach()
        hardest = max(positions(200, 3, False, SEED), key=lambda c: slices(coach, c, False, None))
        seconds = chip.question(hardest).total_us / 1e6
        print(f"Garbage: {chip.garbage(hardest)} bytes in the longest search, {seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser("make bench-coach", description=__doc__)
    parser.add_argument("--passes", nargs="*", choices=PASSES, default=list(PASSES))
    parser.add_argument("--rules", nargs="+", choices=("classic", "open"), default=["classic"])
    parser.add_argument("--positions", type=int, default=200, help="and a quarter as many rewinds")
    parser.add_argument("--uf2", type=Path, help="default: the newest CircuitPython found")
    parser.add_argument("--pc", action="store_true", help="only count slices, on this computer")
    options = parser.parse_args()
    images = [options.uf2] if options.uf2 else find_images()
    if not (images or options.pc):
        sys.exit(no_image_message())
    if options.positions < 4:
        parser.error("--positions must be at least 4")
    if not options.pc:
        print(f"Emulated RP2040, {images[-1].name}")
        report_costs(images[-1])
    for rules in options.rules:
        for name in options.passes:
            setting = (PASSES[name], rules == "open", SEED)
            cases = positions(options.positions, *setting)
            print(f"Passes: {name}, {rules} rules")
            if not options.pc:
                lost = list(islice(thrown_away(*setting), options.positions // 4))
                with Chip(images[-1]) as chip:
                    print("  verdicts:", summary(ask_all(chip, cases, False), 2), flush=True)
                    print("  rewinds:", summary(ask_all(chip, lost, True), 5), flush=True)
            report_reuse(cases)


if __name__ == "__main__":
    main()
