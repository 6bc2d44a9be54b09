import pytest

from host_tools.solver import census, fewest_passes, solve_decks, survey_deals, winnable_deals
from pyramid.core.cards import card_name
from tests.shared import shared

CARDS = {card_name(card): card for card in range(52)}


def letter(passes):
    return "-" if passes is None else str(passes) if passes <= 3 else "u"


@pytest.fixture(scope="module")
def public():
    lines = shared("decks/public-1000.txt").read_text().splitlines()
    rows = shared("decks/public-1000.tsv").read_text().splitlines()[1:]
    decks = [[CARDS[name] for name in line.split()] for line in lines]
    _, shortest, passes = zip(*map(str.split, rows), strict=True)
    assert len(decks) == len(rows) == 1000
    return decks, list(shortest), list(passes)


@pytest.fixture(scope="module")
def numbered():
    return "".join(shared("decks/numbered-10000.txt").read_text().split())


def test_published_shortest_lengths(public):
    decks, expected, _ = public
    lines = solve_decks(decks, 3, open_rules=True, shortest=True)
    assert ["-" if line is None else str(len(line)) for line in lines] == expected


def test_fewest_passes_of_the_public_decks(public):
    decks, _, expected = public
    assert [letter(fewest_passes(deck)) for deck in decks] == expected


@pytest.mark.parametrize(
    ("passes", "letters"),
    [(1, "1"), pytest.param(2, "12", marks=pytest.mark.slow), (3, "123"), (0, "123u")],
)
def test_verdicts_of_the_numbered_deals(numbered, passes, letters):
    assert list(winnable_deals(range(1, 10_001), passes)) == [c in letters for c in numbered]


@pytest.mark.parametrize("count", [1000, pytest.param(10_000, marks=pytest.mark.slow)])
def test_fewest_passes_of_the_numbered_deals(numbered, count):
    surveys = survey_deals(range(1, count + 1))
    assert "".join(letter(survey.fewest_passes) for survey in surveys) == numbered[:count]


@pytest.mark.parametrize(
    ("passes", "winnable"),
    [(1, 371), pytest.param(2, 4893, marks=pytest.mark.slow), (3, 6609), (0, 6720)],
)
def test_census_of_the_first_ten_thousand(passes, winnable):
    assert census(range(1, 10_001), passes) == (10_000, winnable)
