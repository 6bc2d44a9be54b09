"""Splits a typed line into words, setting apart its separators, labels, dates and comments."""

import re
import unicodedata
from typing import NamedTuple

from host_tools.decks.piles import ANY_PILE, Pile, piles_named
from host_tools.decks.statements import ANCHOR, Statement, find_statements
from host_tools.decks.text import MAX_LINE_CHARACTERS, DeckError
from pyramid.core.cards import RANKS
from pyramid.core.rules import UNLIMITED


class Word(NamedTuple):
    text: str
    pile: Pile | None  # what the last label on this line called it
    group: int  # how many stronger separators, as between rows, stand before it
    at: int  # how many words stand before it
    under_other_label: bool  # a label that names no pile has come since `pile`'s


class Pass(NamedTuple):
    """As in "Pass 2 of 3"."""

    number: int  # or LAST_PASS
    of: int | None
    alone: bool  # it is all that its line holds


class Line(NamedTuple):
    number: int
    text: str  # all of it, with signs for suits as letters
    words: list[Word]
    pile: Pile | None  # its last label, which holds for the lines below
    label: str  # the text of its labels, whether or not they name a pile
    marks: list[Word]  # dashes and the like: separators in a deck, and maybe gaps in a position
    statements: list[Statement]
    pass_: Pass | None


_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_RANK_OF = dict(zip(_RANK_NAMES, RANKS, strict=True))
_SUIT_SIGNS = {"c": "♣♧", "d": "♦♢", "h": "♥♡❤", "s": "♠♤"}
_SIGNS = {ord(sign): suit for suit, signs in _SUIT_SIGNS.items() for sign in signs}
_SIGNS |= dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad"), "")
# Unicode's pictures of cards, which have a knight between jack and queen.
_SIGNS |= {
    0x1F0A1 + 16 * row + index + (index > 10): f" {rank}{suit} "
    for row, suit in enumerate("shdc")
    for index, rank in enumerate(RANKS)
}

_RANK = r"(?:1[0-3]|[0-9atjqkx])"
_COLOURS = re.compile(r"\x1b\[[\d;]*m")  # in what was copied from a terminal
_ASIDES = re.compile(
    r"""(?:\#(?!\d)|(?:^|\s)//(?=\s*[^\W\d]{3})|^//).*  # a comment
    | \#\d+ | ^sep=. | ^\d+[.)]\s(?!.*\d[.)]\s)         # a number, a hint to Excel, a list's number
    | \((?=[^()]*\b(?:of\ |(?!club|diamond|heart|spade)[^\W\d]{4}))[^()]*\)  # a remark in brackets
    | (?<![\w./-])(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})  # a date ...
        (?:[T\ ]\d\d?:\d\d(?::\d\d)?Z?)?(?![\w./-])     # ... and its time
    | (?<=\d)(?<!\.\d)\.0+(?![^\W_]|\.)                 # what a spreadsheet adds to a number
    """,
    re.VERBOSE | re.IGNORECASE,
)
_RANK_NAME = re.compile(rf"\b(?:{'|'.join(_RANK_NAMES)})\b", re.IGNORECASE | re.ASCII)
_SUIT = r"(?=(?P<suit>[cdhs]))(?:[cdhs]|(?:club|diamond|heart|spade)s?)"
_BETWEEN = r"""[\s_\u2017,;:|"'-]*(?:(?:of|suit|rank|value)[\s_:="'-]+)?"""
_SUIT_AFTER = re.compile(rf"\b(?P<rank>{_RANK}){_BETWEEN}\(?{_SUIT}\b", re.IGNORECASE)
_SUIT_BEFORE = re.compile(rf"\b{_SUIT}{_BETWEEN}(?P<rank>{_RANK})\b", re.IGNORECASE)
_LABEL = re.compile(
    r"""\b(?:deal|game|seed|number)\W+\d+\W*$
    | (?:^\W*(?:\d+(?:st|nd|rd|th)?\ )?|\b)[^\W\d]{3}   # words, with no card among them, ...
        (?:(?!\b\w{1,2}[cdhs]\b)[^:=]){0,60}[:=]        # ... up to a colon
    | ^\d+:\s(?!.*:)
    | \b(?:row|line|deal|game)[ _]?\d+\b
    """
    + rf"| \b(?:{ANY_PILE}|deck|cards)\b",
    re.VERBOSE | re.IGNORECASE,
)
LAST_PASS = -1
_ORDINALS = {"first": 1, "second": 2, "third": 3, "last": LAST_PASS, "final": LAST_PASS}
_PASS = re.compile(
    rf"""(?:\b(?:current|on|in)\ )?
    (?:\bpass(?:\ in\ progress|\ number|\ no)?[\s:=,;.|\#"'-]*(?P<number>\d{{1,9}})
      | \b(?P<nth>\d{{1,9}}(?=st|nd|rd|th)|{"|".join(_ORDINALS)})\w{{0,2}}\ pass)
    (?:[\s,;]*(?:of|/)[\s,;]*(?P<of>[1-9]\d{{0,8}}|unlimited))?
    (?!\w|\W+\w{{1,2}}\b|\W+10[cdhs])  # with no card after it
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_UNDERSCORE = "\u2017"  # stands for `_` in a run of them, which patterns would take for a word
_TOKEN = re.compile(
    r"""(?P<mark>\[\s*\]|\(\s*\)|([-_.*~·•\u2010-\u2015\u2017])\2*) | (?P<strong>[/|;\]})])
    | (?P<word>[^\s\0,;:|/\\'"`()\[\]{}<>.+=_*~·•\u2010-\u2015\u2017-\u201f\u3001←→-]+) | \0""",
    re.VERBOSE,
)


def split_line(number: int, text: str) -> Line:
    if len(text) > MAX_LINE_CHARACTERS:
        raise DeckError(
            f"Line {number} is too long: the limit is {MAX_LINE_CHARACTERS:,} characters. "
            "Put each deck on a line of its own."
        )
    whole = unicodedata.normalize("NFKC", _COLOURS.sub("", text).translate(_SIGNS))
    text = re.sub("__+", lambda run: _UNDERSCORE * len(run[0]), whole.replace(ANCHOR, " "))
    text, pass_ = _take_pass(_RANK_NAME.sub(lambda name: _RANK_OF[name[0].lower()], text))
    text, statements = find_statements(text)
    text = _ASIDES.sub(lambda aside: " " + ANCHOR * aside[0].count(ANCHOR), text)
    text = _join_suits(text.strip())

    words: list[Word] = []
    marks: list[Word] = []
    anchors: list[tuple[int, Pile | None]] = []
    pile, other, group, start = None, False, 0, 0
    labels = list(_LABEL.finditer(text))
    for label in (*labels, None):
        for token in _TOKEN.finditer(text, start, label.start() if label else len(text)):
            if token["word"] or token["mark"]:
                found = Word(token[0], pile, group, len(words), other)
                (words if token["word"] else marks).append(found)
            elif token["strong"]:
                group += 1
            else:
                anchors.append((len(words), pile))
        if label:
            # A label that opens a line takes in what stands before its first word, gaps included.
            lead = re.split(r"\w", label[0])[0]
            leading = (token["mark"] for token in _TOKEN.finditer(lead) if token["mark"])
            marks += [Word(mark, pile, group, len(words), other) for mark in leading]
            # A heading that names two piles, as "pyramid and stock", names none.
            named = piles_named(label[0])
            other = len(named) != 1 and pile is not None and label[0][-1] in ":="
            pile, group, start = named[0] if len(named) == 1 else pile, group + 1, label.end()
            anchors += [(len(words), pile)] * label[0].count(ANCHOR)
    placed = [
        statement._replace(word=word, label=label_there)
        for statement, (word, label_there) in zip(statements, anchors, strict=True)
    ]
    marks = [mark._replace(text=mark.text.replace(_UNDERSCORE, "_")) for mark in marks]
    label_text = " ".join(label[0] for label in labels)
    return Line(number, whole, words, pile, label_text, marks, placed, pass_)


def _take_pass(text: str) -> tuple[str, Pass | None]:
    match = _PASS.search(text)
    if not match:
        return text, None
    number, of = (match["number"] or match["nth"]).lower(), match["of"]
    rest = text[: match.start()] + " " + text[match.end() :]
    alone = not re.search(r"\w", rest)
    said = Pass(
        int(number) if number.isdecimal() else _ORDINALS[number],
        None if not of else int(of) if of.isdecimal() else UNLIMITED,
        alone,
    )
    # In a title it stays, since its words help to show that the line is one.
    return rest if alone or re.search("[:=]", rest) or piles_named(rest) else text, said


def _join_suits(text: str) -> str:
    """`7 of diamonds` and `7,d` become `7d`, and `Diamonds 7` becomes `d7`.

    The way that joins more is taken. In a tie, as in `3,hearts,7`, the first is a row's number.
    """
    after, afters = _SUIT_AFTER.subn(r"\g<rank>\g<suit>", text)
    before, befores = _SUIT_BEFORE.subn(r"\g<suit>\g<rank>", text)
    return after if afters > befores else before
