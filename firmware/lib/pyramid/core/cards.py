"""Cards and numbered deals. A card is 0-51, in the order Ac Ad Ah As 2c ... Ks."""

RANKS = "A23456789TJQK"
SUITS = "cdhs"
MAX_DEAL = 999_999_999


def card_name(card: int) -> str:
    return RANKS[card >> 2] + SUITS[card & 3]


def deal_cards(number: int) -> bytearray:
    """The 52 cards of a deal: the pyramid from its apex, then the stock from its top.

    This shuffle is frozen: deal numbers, packs and saves all depend on it.
    """
    if not 1 <= number <= MAX_DEAL:
        raise ValueError("deals are numbered 1 to 999,999,999")
    deck = bytearray(range(52))
    cards = bytearray(52)
    # x = (214013 x + 2531011) mod 2^31, in two parts so that no step leaves the chip's small ints.
    high = number >> 15
    low = number & 0x7FFF
    for left in range(52, 0, -1):
        carry = low * 17405 + 7875
        high = (high * 1021 + ((high & 3) << 14) + low * 6 + 77 + (carry >> 15)) & 0xFFFF
        low = carry & 0x7FFF
        index = (high >> 1) % left
        cards[52 - left] = deck[index]
        deck[index] = deck[left - 1]
    return cards
