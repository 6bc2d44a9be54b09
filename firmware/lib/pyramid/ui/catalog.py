"""A function that opens each screen but the table, to hand to `Stage.open`.

The screens would not all fit in the heap, so the navigator borrows each one's code as it opens.
"""

from __future__ import annotations

from micropython import const

from pyramid.core import Borrowed

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from pyramid.core.game import Game
    from pyramid.ui.screen import Screen, Stage


def pause(stage: Stage) -> Screen:
    from pyramid.ui.screens.pause import Pause

    return Pause(stage)


def deal(stage: Stage) -> Screen:
    from pyramid.ui.screens.deal import Deal

    return Deal(stage)


def settings(stage: Stage) -> Screen:
    from pyramid.ui.screens.settings import Settings

    return Settings(stage)


def statistics(stage: Stage) -> Screen:
    from pyramid.ui.screens.statistics import Statistics

    return Statistics(stage)


def ranks(stage: Stage) -> Screen:
    from pyramid.ui.screens.ranks import Ranks

    return Ranks(stage)


def how_to_play(stage: Stage) -> Screen:
    from pyramid.ui.screens.help import Help

    return Help(stage)


def history(stage: Stage) -> Screen:
    from pyramid.ui.screens.history import History

    return History(stage)


def packs(stage: Stage) -> Screen:
    with Borrowed():
        from pyramid.core.play.packs import listed
    rows = listed(stage.session)
    del listed  # the heap has no room for the reader and the menu at once
    from pyramid.ui.screens.packs import Packs

    return Packs(stage, rows)


def calendar(stage: Stage) -> Screen:
    from pyramid.ui.screens.calendar import Calendar

    return Calendar(stage)


def run(stage: Stage) -> Screen:
    from pyramid.ui.screens.run import Run

    return Run(stage)


def victory(stage: Stage, fresh: bool) -> Screen:
    from pyramid.ui.screens.victory import Victory

    return Victory(stage, fresh)


def notice(stage: Stage, problem: str) -> Screen:
    from pyramid.ui.screens.sheet import Notice

    return Notice(stage, problem)


def replay(stage: Stage, game: Game, first: int, line: list[int]) -> Screen:
    from pyramid.ui.table.replay import Replay

    return Replay(stage, game, first, line)


def journey_map(stage: Stage) -> Screen:
    from pyramid.ui.journey.map import Map

    return Map(stage)


def region(stage: Stage, number: int) -> Screen:
    from pyramid.ui.journey.region import Region

    return Region(stage, number)


def skies(stage: Stage) -> Screen:
    from pyramid.ui.journey.skies import Skies

    return Skies(stage)


def prize(stage: Stage, region: int) -> Screen:
    from pyramid.ui.journey.skies import Prize

    return Prize(stage, region)


def ending(stage: Stage) -> Screen:
    from pyramid.ui.journey.ending import Ending

    return Ending(stage)
