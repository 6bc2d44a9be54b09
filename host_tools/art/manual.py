"""The pages of "How to play". They live in the art file, where they cost the chip no memory."""

# A title, then up to nine lines of at most 31 letters. A tab sets the rest of a line to the right.
# The first page's lines go under the pairs, which the firmware lays out.
PAGES = (
    """Pairs make 13
Clear the pyramid in pairs.
A king goes alone.
Suits play no part.""",
    """The rules
A card is free once both cards
on top of it are gone.

Pair free cards with each other
or with the top of the waste.

Draw to turn up the next card.
When the stock runs out, turn
it over if you have a pass left.""",
    """Buttons
Move the cursor\tLeft, Right
Piles or pyramid\tUp, Down
Pick a card, or draw\tA
Put it down, or draw\tB
Undo\tSelect
Hint\thold Up
Pause\tStart""",
    """Tips
Look before you pair: each card
has only four partners, and
some may lie under it.

Two pyramid cards beat one
from the waste.

Use the first pass to learn the
stock. You may decline a pair.""",
    """The coach
A hint follows a win from where
you are, or says there is none.

Rewind finds the move that lost
and takes you back to it.

The lamp shows all the time if
you can still win. All three
count as help. Undo does not.""",
)
