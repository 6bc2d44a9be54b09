"""A search with no reductions at all, over the game's own rules, and small positions for it."""

from copy import copy

from pyramid.core.rules import Position, free_mask


def legal_moves(position):
    return [move for move in (*position.removals(), position.turn()) if move >= 0]


def fewest_moves(start):
    """Breadth first: the length of the shortest win, or None."""
    level, seen, depth = [start], set(), 0
    while level:
        following = []
        for position in level:
            if not position.pyramid:
                return depth
            for move in legal_moves(position):
                after = copy(position)
                after.apply(move)
                pass_number = after.pass_number if after.passes else 0
                key = (after.pyramid, after.talon, after.stock_top(), pass_number)
                if key not in seen:
                    seen.add(key)
                    following.append(after)
        level, depth = following, depth + 1
    return None


def wins(position, line):
    position = copy(position)
    for move in line:
        if not position.is_legal(move):
            return False
        position.apply(move)
    return not position.pyramid


def small_position(rng, open_rules, most_cards=18):
    """A late position of few ranks, so that twins, kings and rival partners are common.

    Most hold whole pairs, as in a real game; the rest have lost a card without its partner.
    """
    cards = []
    for rank in rng.sample(range(6), rng.randint(2, 5)):
        for suit in range(rng.randint(1, 4)):
            cards += [rank * 4 + suit, (11 - rank) * 4 + suit]
    cards = [*range(48, 48 + rng.randint(0, 4)), *cards][:most_cards]
    rng.shuffle(cards)
    if rng.random() < 0.2:
        cards.pop()

    pyramid, size = (1 << 28) - 1, rng.randint(1, len(cards) * 3 // 5)
    while pyramid.bit_count() > size:
        free = [place for place in range(28) if free_mask(pyramid) >> place & 1]
        pyramid ^= 1 << max(rng.choices(free, k=2))
    talon = rng.sample(range(24), len(cards) - size)
    places = [place for place in range(28) if pyramid >> place & 1] + [28 + at for at in talon]

    gone = iter(sorted(set(range(52)) - set(cards)))
    kept = dict(zip(places, cards, strict=True))
    deck = bytes(kept[place] if place in kept else next(gone) for place in range(52))
    position = Position(deck, rng.choice((1, 1, 2, 2, 3, 4, 0)), open_rules)
    position.pyramid, position.talon = pyramid, sum(1 << at for at in talon)
    position.drawn = rng.choice((0, rng.randint(0, 24)))
    position.pass_number = rng.choice((1, rng.randint(1, position.passes or 40)))
    return position
