"""Decks as people type them, and the near misses that must be refused."""

import io
import json
import random
import re

import pytest

from host_tools.cli.show import card_names, deck_lines
from host_tools.decks import is_batch, read_batch, read_deck
from host_tools.decks.files import refusal
from host_tools.decks.text import MAX_BYTES, DeckError, read_text
from pyramid.core.cards import RANKS, deal_cards
from tests.shared import shared

CARDS = bytes(deal_cards(2024))
NAMES = card_names(CARDS)
STARTS = [0, 1, 3, 6, 10, 15, 21, 28, 52]
WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split()


def read(data):
    text = read_text(io.BytesIO(data.encode() if isinstance(data, str) else data))
    assert not is_batch(text)
    return read_deck(text)


def rows(names=NAMES, between=" "):
    return [between.join(names[STARTS[row] : STARTS[row + 1]]) for row in range(8)]


def lines(*parts):
    return "\n".join(parts)


def ten(name):
    return name.replace("T", "10")


def sign(name, signs="♣♦♥♠"):
    return signs["cdhs".index(name[1])]


def number(name):
    return RANKS.index(name[0]) + 1


def picture(name):
    return chr(0x1F0A0 + 16 * "shdc".index(name[1]) + number(name) + (number(name) > 11))


SUITED = {
    "plain": str,
    "upper": str.upper,
    "lower ten": lambda n: ten(n).lower(),
    "signs": lambda n: ten(n[0]) + sign(n),
    "hollow signs": lambda n: n[0] + sign(n, "♧♢♡♤"),
    "emoji": lambda n: n[0] + sign(n) + "\ufe0f",
    "suit first": lambda n: n[1].upper() + ten(n[0]),
    "sign first": lambda n: sign(n) + " " + ten(n[0]),
    "spaced": lambda n: ten(n[0]) + " " + sign(n),
    "numbers": lambda n: f"{number(n)}{n[1]}",
    "zero for ten": lambda n: n.replace("T", "0"),
    "x for ten": lambda n: n.replace("T", "X"),
    "suit first, x for ten": lambda n: n[::-1].upper().replace("T", "X"),
    "words": lambda n: (
        f"{WORDS[number(n) - 1]} of {sign(n, ['Clubs', 'diamonds', 'hearts', 'SPADES'])}"
    ),
    "pictures": picture,
    "full width": lambda n: "".join(chr(ord(c) + 0xFEE0) for c in n),
    "quoted": lambda n: f'"{n}"',
    "coloured": lambda n: f"\x1b[31m{n}\x1b[0m",
}
UNSUITED = {
    "ranks": lambda n: n[0],
    "rank tens": lambda n: ten(n[0]).lower(),
    "rank x": lambda n: n[0].replace("T", "X"),
    "rank numbers": lambda n: str(number(n)),
    "padded numbers": lambda n: f"{number(n):02}",
    "floats": lambda n: f"{number(n)}.0",
    "rank words": lambda n: WORDS[number(n) - 1],
}
LAYOUTS = {
    "rows": lambda r: lines(*r),
    "one line": " ".join,
    "slashes": " / ".join,
    "blank rows": lambda r: "\n\n" + "\n \n".join(r) + "\n;;;\n",
    "two lines": lambda r: lines(" ".join(r[:7]), r[7]),
    "stock on the last row": lambda r: lines(*r[:6], " ".join(r[6:])),
    "titles": lambda r: lines("As dealt on 5 May", "Deal 617", "2024-05-05", *r, "Took me 3 tries"),
    "a title with a colon": lambda r: lines("Deal: 617", "Date: 5 May 2024", *r),
    "a hard one": lambda r: lines("A hard one!", "==========", *r),
    "titles like cards": lambda r: lines("As played", "Deck 1", *r),
    "a title over one line": lambda r: lines("As played 12/25/24, no waste", " ".join(r)),
    "deck, then pyramid": lambda r: lines("Deck: " + r[7], "Pyramid: " + " ".join(r[:7])),
    "a card in a remark": lambda r: lines(*r[:7], r[7] + " (Ace of Spades)"),
    "foreign title": lambda r: lines("Пасьянс 12", *r),
    "comments": lambda r: lines("# 7d 8d 9d", *(row + "  # Kh?" for row in r)),
    "headings": lambda r: lines("PYRAMID (28 cards)", *r[:7], "Stock", r[7]),
    "labels": lambda r: "Pyramid: " + " ".join(r[:7]) + " Stock (top first): " + r[7],
    "row labels": lambda r: lines(*(f"Row {n + 1}: {r[n]}" for n in range(7)), "Deck: " + r[7]),
    "label column": lambda r: lines(*(f"row {n + 1},{r[n]}" for n in range(7)), "stock," + r[7]),
    "a list": lambda r: lines(*(f"{n}. {row}" for n, row in enumerate(r, 1))),
    "stock first": lambda r: lines("Stock: " + r[7], "Pyramid: " + " ".join(r[:7])),
    "stock above the apex": lambda r: lines(r[7], *r[:7]),
    "stock first, one label": lambda r: lines("Stock: " + r[7], *r[:7]),
    "excel": lambda r: lines("sep=;", *r),
}


def ranks_of(cards):
    return [card >> 2 for card in cards]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts_in_every_notation(layout):
    for notation, spell in (SUITED | UNSUITED).items():
        cards = read(LAYOUTS[layout](rows(list(map(spell, NAMES)))))
        assert cards == CARDS or (notation in UNSUITED and ranks_of(cards) == ranks_of(CARDS))


@pytest.mark.parametrize("between", [*",;\t|-./:\xa0\u3000\n", ", ", " - ", ""])
def test_separators(between):
    for deal in range(1, 9):
        cards = bytes(deal_cards(deal))
        names = [ten(name) for name in card_names(cards)]
        ranks = [name[:-1] for name in names]
        assert read(lines(*rows(names, between))) == read(between.join(names)) == cards
        assert ranks_of(read(lines(*rows(ranks, between)))) == ranks_of(cards)


def test_packed_ranks_whose_second_row_looks_like_a_number():
    deal = next(n for n in range(1, 999) if ranks_of(deal_cards(n))[1:3] == [0, 1])
    ranks = ["1234567890jqk"[rank] for rank in ranks_of(deal_cards(deal))]
    assert ranks_of(read(" ".join(rows(ranks, "")))) == ranks_of(deal_cards(deal))


def test_ranks_alone_get_suits_in_order_of_appearance():
    names = card_names(read(" ".join(name[0] for name in NAMES)))
    assert all("".join(n[1] for n in names if n[0] == rank) == "cdhs" for rank in RANKS)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding, end):
    text = end.join(["Donne de Noël", *rows(), "\x1a"])
    assert read(text.encode(encoding)) == CARDS
    with pytest.raises(DeckError, match="'Zx' on line 4 "):
        read(text.replace(NAMES[4], "Zx").encode(encoding))


def test_our_own_output_is_read():
    assert read(lines("Deal 2024", *deck_lines(CARDS))) == CARDS
    assert read(json.dumps({"deal": 2024, "cards": NAMES, "moves": ["Kd"]})) == CARDS
    assert read(json.dumps({"deal": 2024, "cards": NAMES}, indent=2)) == CARDS


def changed(at, *names):
    return " ".join(NAMES[:at] + list(names) + NAMES[at + 1 :])


REFUSED = {
    "a short deck is never filled in": (changed(51), f"51 cards.*{NAMES[51]} is missing"),
    "doubled and missing cards are named, with places": (
        changed(40, NAMES[3]),
        rf"{NAMES[3]} stands twice: as card 4 .*row 3.* card 41 .*card 13.* {NAMES[40]} is missing",
    ),
    "a card too many": (changed(0, NAMES[0], NAMES[0]), "53 cards.*twice"),
    "a card above the apex": (lines(NAMES[9], *rows()), "53 cards.*twice"),
    "a word among the cards": (changed(9, NAMES[9], "Zx"), "'Zx' on line 1 is not a card"),
    "a joker": (changed(51, NAMES[51], "Joker"), "'Joker'"),
    "a mistyped apex": (lines("Zx", *rows()[1:]), "'Zx' on line 1"),
    "a suit left out": (changed(9, NAMES[9][0]), "has no suit"),
    "five of a rank": (re.sub("[cdhs]", "", changed(NAMES.index("2c"), "3c")), "3 stands 5.*2 is"),
    "a mistyped rank": (lines(*rows([n[0] for n in NAMES])).replace("K", "X", 1), "'X' on line"),
    "widest first": (lines(*rows()[6::-1], rows()[7]), "ambiguous.*diagonals.*apex"),
    "widest first, one line": (" / ".join([*rows()[6::-1], rows()[7]]), "ambiguous"),
    "widest first, packed": (" ".join(rows(between="")[::-1]), "ambiguous"),
    "24 then 28": (lines(rows()[7], " ".join(NAMES[:28])), "ambiguous.*Stock:"),
    "a card in the wrong row": (
        lines(*rows()[:3], " ".join(NAMES[6:9]), " ".join(NAMES[9:15]), *rows()[5:]),
        "Row 4 .*line 4, has 3 cards",
    ),
    "a stock of 25": (changed(27, "Stock:", NAMES[27]), "stock.*has 25 cards"),
    "a game under way": (
        lines(*rows()[:7], "Stock: " + " ".join(NAMES[29:]), "Waste: " + NAMES[28]),
        "game under way.*before the first move",
    ),
    "two decks in rows": (lines(*rows(), "", *rows()), "104 cards.*a line of its own"),
    "nothing": (" \n", "no cards"),
    "prose": ("Dear diary", "no cards"),
    "a workbook": (b"PK\3\4abc", "not a text file"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "an endless line": ("7d " * 2000, "too long"),
    "endless lines": ("7d\n" * 2000, "too long"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(case):
    data, message = REFUSED[case]
    with pytest.raises(DeckError, match=message):
        read(data)


@pytest.mark.parametrize("layout", ["rows", "one line", "headings"])
def test_a_refusal_shows_what_was_read(layout):
    names = [*NAMES[:40], NAMES[3], *NAMES[41:]]
    with pytest.raises(DeckError) as refused:
        read(LAYOUTS[layout](rows([ten(name).upper() for name in names])))
    shown = refusal(refused.value).split("What was read:\n")[1].splitlines()
    assert [" ".join(line.split(":")[-1].split()) for line in shown] == rows(names)


@pytest.mark.parametrize("mark", ["??", "?", "???", "unknown", "\U0001f0a0"])
def test_unknown_cards_are_named_as_the_obstacle(mark):
    with pytest.raises(DeckError, match=r"^23 cards are unknown .* on line 8\)\. .*guesses none"):
        read(lines(*rows([*NAMES[:29], *[mark] * 23])))
    with pytest.raises(DeckError, match=r"^1 card is unknown"):
        read(changed(9, mark))


def test_suit_signs_that_a_file_could_not_hold():
    text = lines(*rows([SUITED["signs"](name) for name in NAMES]))
    with pytest.raises(DeckError, match=r"52 cards are unknown.*UTF-8"):
        read(text.encode("cp1252", "replace"))


def test_input_past_the_limit_is_refused_unread():
    stream = io.BytesIO(b" " * (MAX_BYTES + 100))
    with pytest.raises(DeckError, match="limit is 20 MB"):
        read_text(stream)
    assert stream.tell() == MAX_BYTES + 1


def test_a_batch_names_its_bad_lines_and_keeps_the_rest():
    good = " ".join(NAMES)
    text = lines(
        "My decks",
        ",".join(map(str, range(1, 53))),
        good,
        "",
        changed(0),
        "# a comment",
        "Monday: " + ",".join(NAMES).upper(),
        "not a deck",
        "x" * 5000,
        f"3,{good},won easily",
    )
    assert is_batch(text)
    entries = list(read_batch(text))
    assert [entry.line for entry in entries if entry.cards == CARDS] == [3, 7, 10]
    assert [entry.line for entry in entries if entry.error] == [5, 8, 9]
    assert is_batch(lines(good, "7d Ad"))
    assert is_batch(lines(changed(0), changed(1)))


def test_a_header_of_column_numbers_is_no_deck():
    assert read(lines(",".join(map(str, range(1, 53))), ",".join(NAMES))) == CARDS


def test_fuzzed_input_gives_a_deck_or_a_clean_error():
    dice = random.Random(1)
    scraps = [*"0123456789atjqkcdhs,;:/#(){}\n\r\0♠İſ²٣", "10", "Stock:", "row ", "of", "ſix"]  # noqa: RUF001
    outcomes = set()
    for _ in range(400):
        spell = dice.choice([*SUITED.values(), *UNSUITED.values()])
        text = list(dice.choice(list(LAYOUTS.values()))(rows(list(map(spell, NAMES)))))
        for _ in range(dice.choice((1, 1, 3, 40))):
            at = dice.randrange(len(text) + 1)
            text[at : at + dice.randrange(3)] = dice.choice(scraps)
        data = bytearray("".join(text).encode(dice.choice(("utf-8", "utf-16"))))
        if dice.random() < 0.2:
            data[dice.randrange(len(data))] = dice.randrange(256)
        try:
            text = read_text(io.BytesIO(data))
            decks = [e.cards for e in read_batch(text)] if is_batch(text) else [read_deck(text)]
        except DeckError as error:
            assert str(error).isprintable()
            outcomes.add("refused")
        else:
            assert all(sorted(cards) == list(range(52)) for cards in filter(None, decks))
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


def test_the_typed_samples():
    paths = list(shared("decks/typed").iterdir())
    assert paths
    for path in paths:
        cards = read(path.read_bytes())
        assert ranks_of(cards) == ranks_of(deal_cards(617))
        assert cards == deal_cards(617) or path.name.startswith("ranks-")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("51-cards", "4h is missing"),
        ("card-twice", "3s stands twice: as card 4 .* card 41 .*4s is missing"),
        ("not-a-card", "'Zx' on line 5"),
        ("widest-row-first", r"7, 6, \.\.\. 1 cards are ambiguous.*diagonals.*from its apex"),
        ("empty", "no cards"),
    ],
)
def test_the_refused_samples(name, message):
    with pytest.raises(DeckError, match=message):
        read(shared(f"decks/refused/{name}.txt").read_bytes())
