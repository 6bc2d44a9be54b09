"""What stays in the heap between deals: the dice, and what is known of the deal in play."""

import random


class Proof:
    """What is known of a winnable deal. It is defined here, so it keeps no reader in the heap."""

    def __init__(self, deal: int, grade: int, fewest_passes: int, line: list[int]) -> None:
        self.deal = deal
        self.grade = grade
        self.fewest_passes = fewest_passes
        self.line = line
        self.index = self.place = 0  # among its pack's deals of its grade; among them all


class Found:
    """What the files say of a deal, which may be nothing."""

    lost = False  # the pack proves that it cannot be won
    dealt_before = False
    pack = ""  # the name of the shelf's pack that has it
    place = 0  # 1 + its place in that pack, unless it has been won there
    note = ""  # for the table to show as it is dealt, after that name

    def __init__(self, proof: Proof | None = None) -> None:
        self.proof = proof


class Dealer:
    def __init__(self, folder: str, shelf: str = "") -> None:
        """The folders of the shipped packs and of the player's, each ending in a separator."""
        self.folder = folder
        self.shelf = shelf or folder
        self.state = random.getrandbits(32)  # set it to repeat the choices
        self.problem = ""  # why the last deal could not come from a pack, or be found in one

    def below(self, limit: int) -> int:
        """A random number. The generator is our own, so that a seed deals alike everywhere."""
        self.state = self.state * 6364136223846793005 + 1442695040888963407 & (1 << 64) - 1
        return (self.state >> 24) % limit
