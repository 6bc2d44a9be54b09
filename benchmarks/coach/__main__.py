"""Times the coach's verdicts and rewinds on the emulated chip, and checks each with the solver."""

import argparse
import statistics
import sys
from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from harness.coach_chip import Chip, Reply
from harness.positions import Case, positions, thrown_away
from host_tools.emulator.uf2 import find_images, no_image_message
from host_tools.solver import solve
from pyramid.core.coach import LOST, UNKNOWN, WINNABLE, Coach

PASSES = {"1": 1, "2": 2, "3": 3, "unlimited": 0}
SEED = 1
VERDICT_SECONDS, REWIND_SECONDS = 2, 5
# A question takes the same slices on a PC as on the chip. Emulation is slow, so it is spent on the
# questions whose slices leave their time in doubt, and on a sample of all.
SURELY_IN_TIME, COUNTED_AS_LATE = 400, 1100


def slices(coach: Coach, case: Case, most: int) -> int:
    """The slices for a verdict, loading included; over `most` if none comes. It must be right."""
    coach.release()
    coach.start(case.game(), None)
    count = settle(coach, most)
    if coach.outlook not in (UNKNOWN, WINNABLE if case.winnable() else LOST):
        sys.exit(f"Wrong verdict for {case}")
    return count if coach.outlook else max(count, most + 1)


def settle(coach: Coach, most: int = sys.maxsize) -> int:
    coach.ask()
    count = 0
    while coach.busy and count <= most:
        coach.think()
        count += 1
    return count


def time_verdicts(chip: Chip, cases: Sequence[Case], every: int) -> tuple[float, str]:
    """The share that is decided in time, and a report."""
    coach = Coach()
    sample, quick, in_time, timed, longest_slice = [], [0], 0, 0, 0
    for n, case in enumerate(cases):
        count = slices(coach, case, COUNTED_AS_LATE)
        if n % every and not SURELY_IN_TIME < count <= COUNTED_AS_LATE:
            in_time += count <= SURELY_IN_TIME
            continue
        reply = chip.question(case, seconds=VERDICT_SECONDS)
        if reply.outlook not in (UNKNOWN, WINNABLE if case.winnable() else LOST):
            sys.exit(f"Wrong answer: {reply} for {case}")
        timed += 1
        in_time += reply.outlook != UNKNOWN and reply.total_us <= VERDICT_SECONDS * 1e6
        longest_slice = max(longest_slice, reply.longest_slice_us)
        if not n % every:
            sample.append(reply)
        if count <= SURELY_IN_TIME:
            quick.append(reply.total_us)
    if max(quick) > VERDICT_SECONDS * 1e6:
        sys.exit(f"{SURELY_IN_TIME} slices are no longer sure to be in time")
    share = in_time / len(cases)
    return share, (
        f"{share:.1%} of {len(cases)} within {VERDICT_SECONDS} s, {spread(sample)}; {timed} timed, "
        f"slowest quick one {max(quick) / 1000:.0f} ms, longest slice {longest_slice / 1000:.1f} ms"
    )


def time_rewinds(chip: Chip, cases: Sequence[Case]) -> str:
    replies = [chip.question(case, True, REWIND_SECONDS) for case in cases]
    named = 0
    for case, reply in zip(cases, replies, strict=True):
        safe = case.safe_moves()
        right = reply.safe_moves <= safe and not reply.never_winnable
        if reply.losing_move >= 0:
            named += reply.total_us <= REWIND_SECONDS * 1e6
            right = (reply.safe_moves, reply.losing_move) == (safe, case.moves[safe])
        if not right:
            sys.exit(f"Wrong answer: {reply} for {case}")
    return (
        f"{named} of {len(cases)} explained within {REWIND_SECONDS} s, {spread(replies)}, "
        f"longest slice {max(reply.longest_slice_us for reply in replies) / 1000:.1f} ms"
    )


def spread(replies: Sequence[Reply]) -> str:
    times = sorted(reply.total_us / 1000 for reply in replies)
    slow = times[len(times) * 9 // 10]
    return f"median {statistics.median(times):.0f} ms, 90th percentile {slow:.0f} ms"


def winning_line(case: Case) -> list[int] | None:
    return solve(case.game().cards, case.passes)


def report_reuse(cases: Sequence[Case]) -> None:
    coach = Coach()
    for name, lamp, packed in (("no line", 0, 0), ("packed line", 0, 1), ("line and lamp", 1, 1)):
        counts = []
        for case in cases:
            game = case.after(0).game()
            coach.start(game, winning_line(case) if packed else None)
            for move in case.moves:
                if lamp:
                    settle(coach)
                game.apply(move)
            counts.append(settle(coach))
        print(
            f"  {name}: {statistics.mean(counts):.1f} slices on average, "
            f"{counts.count(0) / len(counts):.1%} need none, "
            f"{sum(count <= 800 for count in counts) / len(counts):.1%} at most 800"
        )


def report_costs(uf2: Path) -> None:
    with Chip(uf2) as chip:
        chip.exec("from pyramid.core.game import Game\ng = Game(1)")
        resident = chip.heap_kept("from pyramid.core.coach import Coach\nc = Coach()\nc.start(g)")
        search = chip.heap_kept("c.ask()\nwhile c.busy: c.think()")
        print(f"Heap: {resident} bytes resident, {search} more with the search")
        wins = [
            Case(case.deal, 3, False, tuple(winning_line(case) or ()))
            for case in islice(thrown_away(3, False, SEED), 5)
        ]
        start, ask, hint, count = map(max, zip(*map(chip.follow, wins), strict=True))
        print(f"On a packed line: start {start} µs, ask {ask} µs, hint {hint} µs, {count} slices")
        coach = Coach()
        hardest = max(positions(200, 3, False, SEED), key=lambda c: slices(coach, c, 10_000))
        seconds = chip.question(hardest).total_us / 1e6
        print(f"Garbage: {chip.garbage(hardest)} bytes in the longest search, {seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser("make bench-coach", description=__doc__)
    parser.add_argument("--passes", nargs="*", choices=PASSES, default=list(PASSES))
    parser.add_argument(
        "--rules", nargs="+", choices=("classic", "open"), default=["classic", "open"]
    )
    parser.add_argument("--positions", type=int, default=1000, help="for each setting")
    parser.add_argument("--rewinds", type=int, default=25, help="for each setting")
    parser.add_argument("--every", type=int, default=13, help="sample one position in so many")
    parser.add_argument("--uf2", type=Path, help="default: the newest CircuitPython found")
    parser.add_argument("--pc", action="store_true", help="only count slices, on this computer")
    options = parser.parse_args()
    images = [options.uf2] if options.uf2 else find_images()
    if not (images or options.pc):
        sys.exit(no_image_message())
    if min(options.positions, options.rewinds, options.every) < 1:
        parser.error("--positions, --rewinds and --every must be at least 1")
    if not options.pc:
        print(f"Emulated RP2040, {images[-1].name}")
        report_costs(images[-1])
    missed = []
    for rules in options.rules:
        for name in options.passes:
            setting = (PASSES[name], rules == "open", SEED)
            cases = positions(options.positions, *setting)
            print(f"Passes: {name}, {rules} rules")
            if options.pc:
                report_reuse(cases)
                continue
            with Chip(images[-1]) as chip:
                share, report = time_verdicts(chip, cases, options.every)
                print("  verdicts:", report, flush=True)
                lost = list(islice(thrown_away(*setting), options.rewinds))
                print("  rewinds:", time_rewinds(chip, lost), flush=True)
            if share < (0.97 if name == "3" else 0.90):
                missed.append(f"passes {name}, {rules} rules")
    if missed:
        sys.exit("Too few verdicts in time: " + "; ".join(missed))


if __name__ == "__main__":
    main()
