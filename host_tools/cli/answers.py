"""What `solve` prints for one table: in words, or as JSON."""

from copy import copy

from host_tools.cli.show import card_names, move_lines, partners_text, passes_text, rules_text
from host_tools.decks.layout import is_fresh, pile_names, table_lines
from host_tools.solver.losses import passes_needed, why_lost
from pyramid.core.cards import card_name
from pyramid.core.rules import RECYCLE, Position


def as_facts(position: Position, line: list[int] | None) -> dict[str, object]:
    facts: dict[str, object]
    if is_fresh(position):
        facts = {"cards": card_names(position.cards)}
    else:
        pyramid, stock, waste = pile_names(position)
        facts = {"pyramid": pyramid, "stock": stock, "waste": waste, "pass": position.pass_number}
    if line is not None:
        return facts | {"winnable": True, "moves": list(map(position.move_name, line)), "why": None}
    reason = why_lost(position)
    why = {"kind": reason.kind, "cards": [card_name(position.cards[p]) for p in reason.places]}
    return facts | {"winnable": False, "moves": None, "why": why}


def in_words(position: Position, line: list[int] | None, shortest: bool) -> str:
    terms = rules_text(*position.rules)
    if line is None:
        answer = [f"Not winnable ({terms}): every way of playing it loses.", _reason(position)]
    elif not line:
        answer = ["Already won: the pyramid is empty."]
    else:
        kind = "The shortest win" if shortest else "This win"
        moves = "1 move" if len(line) == 1 else f"{len(line)} moves"
        last_pass = position.pass_number + line.count(RECYCLE)
        end = passes_text(last_pass) if is_fresh(position) else f"ends in pass {last_pass}"
        answer = [f"Winnable ({terms}). {kind} takes {moves} and {end}:", ""]
        answer += move_lines(copy(position), line)
    return "\n".join([*table_lines(position), "", *answer])


def _reason(position: Position) -> str:
    reason = why_lost(position)
    if reason.kind == "partners":
        return partners_text(position, reason.places)
    if reason.kind == "order":
        return (
            "Every card has a partner, but the pairs block one another: "
            "no order works, with any number of passes."
        )
    return f"The passes run out: it could be won with {passes_text(passes_needed(position))}."
