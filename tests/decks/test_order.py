"""Words about order are obeyed or refused, and never skipped."""

import pytest

from host_tools.decks import DeckError, Given, StockOrder, read_batch, read_deck, read_position
from host_tools.decks.layout import pile_names
from pyramid.core.cards import deal_cards
from tests.decks.test_reader import CARDS, NAMES, SUITED, UNSUITED, lines, ranks_of, rows
from tests.shared import shared

TURNED = NAMES[:28] + NAMES[:27:-1]

# {p} is the pyramid in rows, {s} the stock on a line and {column} the stock a card a line.
TOP_LAST = [
    *(
        f"{{p}}\n{label} {{s}}"
        for label in [
            "Stock (bottom to top):",
            "Stock reversed:",
            "Reversed stock:",
            "STOCK, BOTTOM-TO-TOP",
            "Stock (24 cards, reversed):",
            "Stock in reverse order:",
            "Stock (backwards)",
            "Stock (top last):",
            "Stock (top card last):",
            "Stock [bottom first]:",
            "Stock (bottom -> top):",
            "Stock (bottom → top):",
            "Stock (bottom up):",
            "Stock from the bottom:",
            "Stock (top on the right):",
            "Stock (last card is the top):",
            "Stock (last = top):",
            "Stock (next card at the end):",
            "Stock (last card is drawn first):",
            "Stock (reverse draw order):",
            "StockReversed:",
            "stock_bottom_to_top:",
            "Talon, bottom to top:",
            "Deck (bottom to top):",
            "Bottom to top:",
            "Stock: bottom ->",
            "(bottom)",
        ]
    ),
    *(
        f"{{p}}\n{{s}} {remark}"
        for remark in [
            "<- top",
            "<-- TOP",
            "← top",
            "<- top card",
            "<- top of the stock",
            "<- next",
            "(top)",
            "-> top",
            "(last one is on top)",
            "[top]",
            "top",
            "(reversed)",
            "# top",
            "# <- top",
            "# bottom to top",
            "// top last",
        ]
    ),
    "{p}\nStock (bottom): {s} (top)",
    "{p}\nStock (top card {top}): {s}",
    "{p}\n{s}\n# the top of the stock is {top}",
    "{p}\nStock (bottom to top)\n{column}",
    "{p}\nStock\n(bottom to top)\n{column}",
    "{p}\n{column} <- top card",
    "{p}\n{column}\ntop",
    "# The stock is listed from bottom to top.\n{p}\n{s}",
    "Stock order: top-last\n{p}\n{s}",
    "Pyramid top to bottom, stock bottom to top\n{p}\n{s}",
    "{p}\n{s}\nNote: the last card of the stock is the top.",
    "Stock reversed: {s}\nPyramid:\n{p}",
    "{s} <- top\n{p}",
]
TOP_FIRST = [
    *(
        f"{{p}}\n{label} {{s}}"
        for label in [
            "Stock (top first):",
            "Stock (top to bottom):",
            "Stock (bottom last):",
            "Stock (in draw order):",
            "Stock (first card is drawn first):",
            "Stock (next card first, face down):",
            "Stock (not reversed):",
            "Stock from the top:",
            "Stock: top ->",
            "Top of stock:",
            "Stock (top card {top}):",
        ]
    ),
    "{p}\n{s} <- bottom",
    "{p}\nStock: {top} (top) {rest}",
    "{p}\n{top} <- top of stock\n{rest}",
]
SILENT = [
    "{p}\nStock (24 cards left, face down): {s}",
    "{p}\nStock (left to right): {s}",
    "Pyramid (apex first, left to right):\n{p}\n{s}",
    "Pyramid, top to bottom\n{p}\n{s}",
    "Top row: {p} <- bottom row\n{s}",
    "My first pyramid:\n{p}\n{s}",
    "Reverse psychology\n{p}\n{s}",
    "Last night's top deal\n{p}\n{s}\nTop 10 deals of the year",
    "{p}\n{s}\nThe stock ran out on the last pass",
    "{p}\n{s}\n# the king on top of the stock helps",
    "{p}\n{s} <- nasty",
    "# Top 3\nPyramid first, stock last\n{p}\n{s}\nApex at the top\nNext",
]
REFUSED = [
    "Pyramid (bottom to top):\n{p}\n{s}",
    "Pyramid (bottom row first):\n{p}\n{s}",
    "Pyramid (row 7 first):\n{p}\n{s}",
    "Pyramid, by diagonals\n{p}\n{s}",
    "Rows run right to left\n{p}\n{s}",
    "Pyramid mirrored\n{p}\n{s}",
    "Pyramid from the right:\n{p}\n{s}",
    "{p} (right to left)\n{s}",
    "{p} (reversed)\n{s}",
    "{p} <- top\n{s}",
    "Reversed\n{p}\n{s}",
    "# bottom to top\n{p}\n{s}",
    "Deck in reverse order\n{p}\n{s}",
    "{p}\nStock (right to left): {s}",
    "{p}\nStock (draw from the right): {s}",
    "{p}\nStock (upside down): {s}",
    "{p}\nStock (flipped): {s}",
    "{p}\nStock\n(flipped)\n{column}",
    "{p}\n{s} # read from the end",
    "{p}\n{s}\nThe stock is on top.",
    "{p}\nStock (not top first): {s}",
    "{p}\nStock (top right): {s}",
    "{p}\nStock (the other way round): {s}",
    "{p}\nStock (top first): {s} <- top",
    "{p}\nStock: {s} <-",
    "{p}\n{s} <- draw from here",
    "{p}\n{s} # Kd first",
    "{p}\nStock (24 to 1): {s}",
    "{p}\nStock (unknown order): {s}",
    "{p}\nStock (descending): {s}",
    "{p}\nTalon (von unten nach oben): {s}",
    "{p}\n{s}\nTop",
    "{p}\nStock: {s} <- drawn first",
    "{p}\nStock: {s} <- start here",
    "{p}\n{s}\nThe stock starts at the far end",
    "{p}\n{s}\n# had to work backwards from the stock",
]


def filled(form, names, top_last=False):
    stock = names[28:]
    return form.format(
        p=lines(*rows(names)[:7]),
        s=" ".join(stock),
        column=lines(*stock),
        top=stock[-1 if top_last else 0],
        rest=" ".join(stock[1:]),
    )


@pytest.mark.parametrize("form", TOP_LAST)
def test_a_stock_said_to_have_its_top_last(form):
    text = filled(form, TURNED, top_last=True)
    assert read_deck(text) == read_deck(text, StockOrder.TOP_LAST) == CARDS
    with pytest.raises(DeckError, match=r"--stock-order top-first and .* on line \d+ disagree"):
        read_deck(text, StockOrder.TOP_FIRST)


@pytest.mark.parametrize("spell", [SUITED["signs"], SUITED["suit first"], UNSUITED["rank numbers"]])
def test_order_is_obeyed_in_other_notations(spell):
    for form in TOP_LAST:
        if "{top}" not in form:
            text = filled(form, list(map(spell, TURNED)))
            assert ranks_of(read_deck(text)) == ranks_of(CARDS), form


@pytest.mark.parametrize("form", TOP_FIRST)
def test_a_stock_said_to_have_its_top_first(form):
    assert read_deck(filled(form, NAMES)) == CARDS
    with pytest.raises(DeckError, match="disagree"):
        read_deck(filled(form, NAMES), StockOrder.TOP_LAST)


@pytest.mark.parametrize("form", SILENT)
def test_the_option_decides_where_the_text_does_not_say(form):
    assert read_deck(filled(form, NAMES)) == CARDS
    assert read_deck(filled(form, TURNED), StockOrder.TOP_LAST) == CARDS


@pytest.mark.parametrize("form", REFUSED)
def test_an_order_that_cannot_be_followed_is_refused(form):
    with pytest.raises(DeckError, match=r"on line \d+ (gives an order|disagree)") as refused:
        read_deck(filled(form, NAMES))
    assert refused.value.read


def test_reversed_beside_a_whole_deck_could_mean_either():
    for text in ("Deck (reversed): {}", "{} (reversed)"):
        with pytest.raises(DeckError, match="gives an order"):
            read_deck(text.format(" ".join(NAMES)))
    assert read_deck(" ".join(TURNED) + " <- top") == CARDS


@pytest.mark.parametrize(
    "piles",
    [
        "Stock: {s}\nWaste: {w}",
        "Stock: {s}\nWaste (bottom to top): {W}",
        "Stock: {s}\nWaste: {W} <- top",
        "Stock: {s}\nWaste (in the order drawn): {W}",
        "Stock: {s}\nWaste (oldest first): {W}",
        "Stock: {s}\nWaste (last drawn first): {w}",
        "Stock (in draw order): {s}\nWaste (in draw order): {W}",
        "Stock reversed: {S}\nWaste: {w}",
        "Stock: {S} <- top Waste: {w}",
        "Stock: {S} (top last) Waste: {w}",
        "Stock: {s} Waste (3 cards, reversed): {W}",
        "Stock and waste are listed bottom to top.\nWaste: {W}\nStock: {S}",
    ],
)
def test_each_pile_has_its_own_order(piles):
    stock, waste = NAMES[31:], NAMES[28:31][::-1]
    typed = {"s": stock, "S": stock[::-1], "w": waste, "W": waste[::-1]}
    text = lines(*rows()[:7], piles.format(**{k: " ".join(v) for k, v in typed.items()}))
    assert pile_names(read_position(text, Given())) == (NAMES[:28], stock, waste)


def test_order_in_a_batch():
    plain, turned = " ".join(NAMES), " ".join(TURNED)
    text = lines(
        plain,
        turned + " <- top",
        "# stocks are bottom to top",
        turned,
        turned,
        "# pyramid from right to left",
        plain,
        "# stock top first",
        plain,
        "# all the stocks were reversed",
    )
    entries = list(read_batch(text))
    assert [entry.line for entry in entries if entry.cards == CARDS] == [1, 2, 4, 5, 9]
    assert [entry.line for entry in entries if entry.error] == [7, 10]
    assert [e.cards for e in read_batch(lines(turned, turned), StockOrder.TOP_LAST)] == [CARDS] * 2


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("stock-order/arrow", None),
        ("stock-order/labelled", None),
        ("stock-order/unlabelled", StockOrder.TOP_LAST),
        ("positions/x-for-ten", None),
    ],
)
def test_the_samples(name, order):
    assert read_deck(shared(f"decks/{name}.txt").read_text(), order) == deal_cards(6)
