"""The pages of "How to play". They live in the art file, where they cost the chip no memory."""

# A title, then up to nine lines of at most 31 letters. A tab sets the rest of a line to the right.
# The lines of the first two pages go under pictures, which the firmware lays out.
# A name in braces is one of `pyramid.ui.prompts`. By touch, the last page replaces the fourth.
PAGES = (
    """Pairs make 13
A is 1, J is 11 and Q is 12.
K is 13, so it goes alone.""",
    """Stock and waste
A draw turns the stock's top
card onto the waste, where it
can be paired. When the stock
runs out, turn the waste over
if you have a pass left.""",
    """The rules
Clear the pyramid to win.
Cards may be left in the piles.

A card is free once both cards
on top of it are gone.

Pair free cards with each other
or with the top of the waste.
Suits play no part.""",
    """Controls
Move the cursor\t{left}, {right}
Piles or pyramid\t{up}, {down}
Pick a card, or draw\t{a}
Put it down, or draw\t{b}
Undo\t{select}
Redo\t{redo}
Hint\t{hint}
Tracker\t{tracker}
Pause\t{start}""",
    """Tips
Look before you pair: each card
has only four partners, and
some may lie under it.

Two pyramid cards beat one
from the waste.

Use the first pass to learn the
stock. You may decline a pair.""",
    """No guessing
Some deals can be won with a
pass to spare. Draw through
the stock once, read its order
in the tracker, and plan.

Settings can deal only those.
A game of one pass cannot be
one: it has no pass to spare.""",
    """The tracker
It lists the cards that you have
seen, in the order they come.

Amber cards are in the waste,
and gold is the top of it.
White ones are yet to be drawn.
Dots have not been seen.

It does not count as help.""",
    """The coach
A hint follows a win from where
you are, or says why it's lost.

Rewind finds the move that lost
and takes you back to it.

The lamp shows all the time if
you can still win. All three
count as help. Undo does not.""",
    """Controls
Tap a card, then its partner,
or drag one onto the other.

Tap a king to remove it.

Tap Draw, or the stock, to turn
up the next card.

Swipe to turn these pages.""",
)
