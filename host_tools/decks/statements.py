"""Finds what a line says about the order of its cards, in labels, remarks and comments alike.

A line is cut into clauses at its cards and stops. A clause is obeyed if, without its small words,
it is a phrase of the table. Any other that may be about order is kept too, to be refused.
"""

import re
from enum import Enum
from typing import NamedTuple

from host_tools.decks.piles import ANY_PILE, Pile, piles_named

ANCHOR = "\0"
"""Stands in the text after each statement, so that its place among the cards can be found."""


class Meaning(Enum):
    """The table of phrases. As drawn is top first for the stock, and top last for the waste."""

    TOP_FIRST = "(from )?top (to bottom|down)|top first|first top|bottom last|from top"
    TOP_LAST = "(from )?bottom (to top|up)|top last|last top|bottom first|from bottom|reversed"
    AS_DRAWN = "drawn order|order drawn|oldest to newest|oldest first|newest last|first to last"
    AGAINST_DRAWN = "reversed? drawn order|newest to oldest|newest first|oldest last|last to first"
    TOP_HERE = "(< |> )?top( >)?"
    BOTTOM_HERE = "(< |> )?bottom( >)?"
    UNCLEAR = ".*"

    @property
    def is_pointer(self) -> bool:
        return self in (Meaning.TOP_HERE, Meaning.BOTTOM_HERE)

    def top_last(self, pile: Pile | None) -> bool | None:
        return {
            Meaning.TOP_FIRST: False,
            Meaning.TOP_LAST: True,
            Meaning.AS_DRAWN: pile is Pile.WASTE,
            Meaning.AGAINST_DRAWN: pile is not Pile.WASTE,
        }.get(self)


class Statement(NamedTuple):
    text: str
    meaning: Meaning
    piles: list[Pile]  # those that it names
    card: str  # the one that it names, as in "(top card Kd)"
    word: int = 0  # how many of the line's words stand before it
    label: Pile | None = None  # the label in force there, on its own line


BACK, ON = r"(?:<[-=\u2013\u2014]+|[←⇐⟵⬅])", r"(?:[-=\u2013\u2014]*>|[→⇒⟶➡])"
# Applied in turn, these leave one word for each idea, and none of the small words.
_SAME_AS = (
    (r"\d+ (cards?|left)( left)?|(from )?left to right|face (up|down)|^stock last$", ""),
    ("^pyramid first$|apex first|apex at the top|(first|last|next) (pass|time|game|deal|try)", ""),
    ("not reversed|first card is drawn first", "top first"),
    ("last card is drawn first", "top last"),
    ("(row 7|last row|widest row) first|apex last", "bottom first"),
    ("topmost|next (card|to draw)|(?<=< )next|next(?= first| last)", "top"),
    ("start(s|ing)? (at|from|with)(?= (the )?(top|bottom))", "from"),
    ("top (> )?bottom", "top to bottom"),
    ("bottom (> )?top", "bottom to top"),
    ("leftmost|(from|start) here|(on|at) (the )?(left|start|front)", "first"),
    ("rightmost|final|(on|at) (the )?(right|end|back)", "last"),
    ("upwards?", "up"),
    ("first drawn", "oldest"),
    ("last drawn|latest|most recent", "newest"),
    ("as (dealt|drawn)|(draw|deal)(ing)? order|order dealt", "drawn order"),
    ("reversed? order|reverse(?=$| stock| waste)|backwards?|inverted", "reversed"),
    (f"({ANY_PILE}|pile|card|deck|line)s?|one|the|its|all|both|each|of|is|are|in|on|at|and", ""),
    ("with|note|listed|typed|written|given|shown|read|runs?|goes|comes?|they", ""),
    ("^order(?= top| bottom| reversed|$)", ""),
)
# These are about order wherever they stand ...
_SURE = re.compile(
    r"\b(reversed|bottom (to|first|up)|top last|(right|r|2[48]) to (left|l|1)|from (right|end)"
    r"|from bottom|turned over|back to front|upside down|mirrored|by (diagonal|column)s?"
    r"|diagonally|rtl|(other|opposite|wrong) (way|order|end|direction))\b"
)
# ... and these only in a pile's label, or where they say all or most of what is said of cards.
_LIKELY = re.compile(
    r"top|bottom|first|last|next|oldest|newest|left|right|end|(start|begin)s?"
    r"|order|rev(erse)?|inver[st].*|flipped|up|(a|de)scending|lifo|stack|[<↑]"
    r"|umgekehrt|unten|envers|bas|abajo|revés"
)
_MAY_SPEAK = re.compile(rf"[^\W\d_]{{3}}|up|to|{BACK}|[<↑]", re.IGNORECASE)
_CLAUSE_END = re.compile(
    r"""(?P<kept>\b(?:row\ ?\d | \d+\ (?:cards?|left) | (?:r|2[48])\ to\ [l1] | \w+['\u2019]\w
        | as(?=\ [^\W\d]{3}) | top\ \d+(?!\W+\w{1,2}\b))\b)
    | \b(?:\w*\d\w*|(?:[atjqkx][cdhs])+|(?:[cdhs][atjqkx])+|[^\Wi])\b  # a card
    | \b(?:club|diamond|heart|spade)s?\b
    | [.,;!?|\#] | (?<=[)\]])(?=\s*\w) | (?<=[-←]\ top)(?=\ +(?:stock|waste):)""",
    re.VERBOSE | re.IGNORECASE,
)


def find_statements(text: str) -> tuple[str, list[Statement]]:
    """The text with an `ANCHOR` for each statement."""
    if not _MAY_SPEAK.search(text):  # most lines are cards alone, and are spared the rest
        return text, []
    stops = [stop.span() for stop in _CLAUSE_END.finditer(text) if not stop["kept"]]
    anchored, start, found, piles = "", 0, [], list[Pile]()
    for end, stop in [*stops, (len(text), len(text))]:
        clause, after = text[start:end], text[end:stop]
        if words := _words(clause):
            piles = piles_named(re.sub("draw order|to draw", "", words)) or piles
            in_remark = re.search(r"#|//|\([^)]*$", text[:end])
            card = after if after.isalnum() and in_remark else ""
            is_label = ":" in clause or (after.isalnum() and not in_remark)
            on_cards = "(" in clause or "<" in words or (len(stops) > 7 and not is_label)
            if meaning := _meaning(words, piles, is_label, on_cards):
                found.append(Statement(" ".join(clause.split()).strip("/ "), meaning, piles, card))
                clause = _anchored(clause, meaning.is_pointer)
        anchored, start = anchored + clause + after, stop
        piles = piles if after == "," else []
    return anchored, found


def _words(clause: str) -> str:
    """In lower case, with `<` and `>` for arrows, and no other signs."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", clause).lower()
    return " ".join(re.findall(r"[^\W_]+|[<>↑]", re.sub(BACK, "<", re.sub(ON, ">", spaced))))


def _meaning(words: str, piles: list[Pile], is_label: bool, on_cards: bool) -> Meaning | None:
    for others, word in _SAME_AS:
        words = " ".join(re.sub(rf"\b(?:{others})\b", word, words).split())
    meaning = next(each for each in Meaning if re.fullmatch(each.value, words))
    if meaning is not Meaning.UNCLEAR or _SURE.search(words):
        return meaning
    likely = sum(bool(_LIKELY.fullmatch(word)) for word in words.split())
    of_a_pile = Pile.STOCK in piles or Pile.WASTE in piles
    is_all = likely == len(words.split())
    if of_a_pile or on_cards:
        return meaning if likely > 1 or (likely and (is_all or (of_a_pile and is_label))) else None
    return meaning if likely > 1 and is_all else None


def _anchored(clause: str, is_pointer: bool) -> str:
    if is_pointer:  # `<- top card` among the cards is neither a stray word nor a label
        clause = re.sub(rf"(?:{BACK}[^:=]*|[(\[][^:=]*[)\]]\s*)$|\w+ *{ON}", " ", clause)
    at = len(re.sub(r"[\W_]+$", "", clause))  # so that it stays within a label or a bracket
    return clause[:at] + ANCHOR + clause[at:]
