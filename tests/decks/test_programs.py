"""Decks as people's programs write them. A suit in the file is read or refused, never ignored."""

import json
from itertools import pairwise

import pytest

from host_tools.cli.show import card_names
from host_tools.decks import DeckError, Given, is_batch, read_batch, read_deck_file, read_position
from host_tools.decks.layout import pile_names
from pyramid.core.cards import deal_cards
from tests.decks.test_positions import GAME, parts, plain, played
from tests.decks.test_reader import CARDS, NAMES, STARTS, WORDS, lines, number, ranks_of, read, sign
from tests.packs.support import run
from tests.shared import shared

ENGLISH = ["clubs", "diamonds", "hearts", "spades"]
GERMAN = ["Kreuz", "Karo", "Herz", "Pik"]
TURNED = NAMES[:28] + NAMES[:27:-1]
DECKS = [card_names(deal_cards(deal)) for deal in (1, 2, 3)]


def fields(name, at=0):
    return {
        "at": at,
        "rank": name[0].replace("T", "10"),
        "number": number(name),
        "word": WORDS[number(name) - 1],
        "letter": name[1].upper(),
        "sign": sign(name),
        "suit": sign(name, ENGLISH),
        "german": sign(name, GERMAN),
        "french": sign(name, "PUOF"),
        "code": "cdhs".index(name[1]),
    }


def written(form, between="\n"):
    return between.join(form.format(**fields(name, at)) for at, name in enumerate(NAMES))


@pytest.mark.parametrize("between", [" ", ",", ";", "\t", ", ", " | ", '","', ": ", "_", "-"])
@pytest.mark.parametrize("suit", ["{suit}", "{letter}", "{sign}"])
def test_a_suit_and_a_rank_in_either_order(suit, between):
    for rank in ("{rank}", "{number}", "{number}.0"):
        for form in (suit + between + rank, rank + between + suit):
            assert read(written(form)) == read(written(form, ", ")) == CARDS, form
            assert read(lines("suit,rank", written(form).upper())) == CARDS, form


@pytest.mark.parametrize(
    "form",
    [
        "{at},{suit},{rank}",
        "{at},{rank},{suit}",
        "{at}. {suit} {word}",
        "{suit}{rank}",
        "{rank} ({suit})",
        "('{suit}', '{rank}')",
        "{{'suit': '{suit}', 'rank': '{rank}'}}",
        "rank={rank} suit={letter}",
        '{{"suit": "{suit}", "rank": {number}}},',
    ],
)
def test_what_programs_print(form):
    assert read(written(form)) == CARDS


@pytest.mark.parametrize(
    "text",
    [
        written("- suit: {suit}\n  rank: {rank}"),
        written("{suit}\n{rank}"),
        written("{rank}  # {suit}"),
        written("{german}: {rank}"),
        written("{german} {rank}"),
        written("{rank} ({german})"),
        written("{french},{rank}"),
        written("{rank}\n{german}"),
        lines(written("{rank}", ","), written("{suit}", ",")),
        lines(written("{letter}", " "), written("{rank}", " ")),
        lines(written("{rank}", " "), written("{letter}", "")),
        lines(*(f"{suit}\nA 2 3 4 5 6 7 8 9 10 J Q K" for suit in ENGLISH)),
        json.dumps([{"suit": f["code"], "rank": f["rank"]} for f in map(fields, NAMES)]),
        json.dumps([{"farbe": f["german"], "wert": f["rank"]} for f in map(fields, NAMES)]),
        json.dumps({"cards": [n[0] for n in NAMES], "colours": [n[1] for n in NAMES]}),
        plain(*parts(played(1), lambda name: f"{name[0]} ({sign(name, GERMAN)}farbe)")),
    ],
    ids=range(16),
)
def test_suits_that_cannot_be_read_are_not_replaced(text):
    with pytest.raises(DeckError, match=r"seem to have suits \(.* on line \d+\)"):
        read(text)


def test_a_title_may_name_a_suit_over_ranks_alone():
    text = lines("Queen of Hearts' club night, no suits", written("{rank}", " "))
    assert ranks_of(read(text)) == ranks_of(CARDS)


CARD_FORMS = {
    "names": str,
    "signs": lambda name: name[0] + sign(name),
    "suit first": lambda name: {"suit": fields(name)["suit"], "rank": fields(name)["rank"]},
    "numbers": lambda name: {"Value": number(name), "Suit": name[1], "faceUp": True, "id": 7},
    "scores": lambda name: {"value": 10, "rank": fields(name)["word"], "suit": sign(name)},
    "other keys": lambda name: {"s": name[1], "r": name[0]},
    "one key": lambda name: {"card": name},
    "pairs": lambda name: [fields(name)["suit"], number(name)],
}
TABLE_FORMS = {
    "a list": list,
    "a list of one": lambda cards: [cards],
    "under a key": lambda cards: {"name": "As dealt, first try", "deal": 5, "deck": cards},
    "with other lists": lambda cards: {"tags": ["hard", "7d"], "cards": cards},
    "nested": lambda cards: {"game": {"cards": cards}, "made": {"by": "me"}},
    "rows": lambda cards: [cards[a:b] for a, b in pairwise(STARTS)],
    "piles": lambda cards: {"draw_pile": cards[28:], "pyramid": cards[:28], "waste": []},
    "turned": lambda cards: {"stock_order": "top-last", "cards": cards[:28] + cards[:27:-1]},
    "not turned": lambda cards: {"stockReversed": False, "cards": cards},
}


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("table", TABLE_FORMS)
def test_json_in_any_shape(table, indent):
    for form, card in CARD_FORMS.items():
        text = json.dumps(TABLE_FORMS[table](list(map(card, NAMES))), indent=indent)
        assert read(text) == CARDS, form


@pytest.mark.parametrize("form", ["```json\n{}\n```", "// my decks\n{};", "Monday\n\n{}\nAll hard"])
def test_json_as_people_paste_it(form):
    def pasted(document):
        return form.format(json.dumps(document, indent=1).replace('"\n', '",\n'))

    assert read(pasted(list(map(CARD_FORMS["suit first"], NAMES)))) == CARDS
    assert [card_names(entry.cards) for entry in read_batch(pasted(DECKS)) if entry.cards] == DECKS


def test_what_is_said_around_json_is_obeyed():
    for form in ("# stock reversed\n{}", "{} <- top", "{}\nThe stock is reversed"):
        assert read(form.format(json.dumps(TURNED))) == CARDS


def test_cards_that_name_their_pile():
    cards = [{"suit": name[1], "rank": name[0], "pile": "pyramid"} for name in NAMES]
    assert read(json.dumps([card | {"pile": "stock"} for card in cards[28:]] + cards[:28])) == CARDS


def test_a_game_under_way_as_objects():
    position = read_position(GAME + "Pass 2", Given())
    card = CARD_FORMS["suit first"]
    piles = [[name and card(name) for name in pile] for pile in pile_names(position)]
    table = dict(zip(("pyramid", "stock", "waste"), piles, strict=True)) | {"pass": 2, "id": 5}
    again = read_position(json.dumps(table, indent=1), Given())
    assert (pile_names(again), again.pass_number) == (pile_names(position), 2)


def test_our_own_json_keeps_the_pass_of_a_whole_deck():
    printed = run("solve", "--deal", 1, "--pass", 2, "--json").stdout
    assert read_position(printed, Given()).pass_number == 2


@pytest.mark.parametrize("indent", [None, 1])
@pytest.mark.parametrize("card", CARD_FORMS)
def test_a_list_of_decks_is_a_batch(card, indent):
    decks = [list(map(CARD_FORMS[card], deck)) for deck in DECKS]
    for document in (decks, {"decks": decks}, [{"id": 1, "cards": deck} for deck in decks]):
        text = json.dumps(document, indent=indent)
        assert is_batch(text)
        assert [(e.line, card_names(e.cards)) for e in read_batch(text)] == [*enumerate(DECKS, 1)]


def test_decks_on_lines_of_their_own_keep_those_numbers():
    text = "[\n" + ",\n".join(map(json.dumps, DECKS)) + "\n]"
    assert [entry.line for entry in read_batch(text)] == [2, 3, 4]


def test_what_is_said_beside_a_list_holds_for_its_decks():
    text = json.dumps({"stock_reversed": True, "decks": [" ".join(TURNED)] * 2})
    assert [entry.cards for entry in read_batch(text)] == [CARDS] * 2


def test_a_bad_deck_in_a_list_is_named_and_the_rest_are_solved():
    result = run("solve", "-", "--json", stdin=json.dumps([DECKS[0][1:], *DECKS[1:]]))
    assert [json.loads(line)["cards"] for line in result.stdout.splitlines()] == DECKS[1:]
    assert "line 1: There are 51 cards" in result.messages
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[]", "no cards"),
        ("{}", "no cards"),
        ("[" * 900 + "]" * 900, "unknown"),
        ("[" * 100_000, "too long"),
        (json.dumps(["7d"] * 100_000), "too long"),
        (json.dumps([{"suit": "hearts"}] * 52), "seem to have suits"),
    ],
    ids=range(6),
)
def test_json_that_is_no_deck(text, message):
    with pytest.raises(DeckError, match=message):
        read(text)


def test_the_samples():
    singles, lists = ([*shared(f"decks/{name}").iterdir()] for name in ("suit-first", "lists"))
    assert {read_deck_file(path) for path in singles} == {bytes(deal_cards(6))}
    assert lists
    for path in lists:
        solved = run("solve", path, "--json").stdout.splitlines()
        assert [json.loads(line)["cards"] for line in solved] == DECKS
