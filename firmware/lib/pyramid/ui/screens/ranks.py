"""How many cards of each rank are left, each rank over its partner."""

from pyramid.ui.drawing.theme import COVERED, FREE, GOLD, HAZE
from pyramid.ui.platform import A
from pyramid.ui.screens.sheet import Sheet


class Ranks(Sheet):
    name = "ranks"

    def act(self, button: int, repeats: int) -> None:
        if button == A and not repeats:
            self.leave()

    def draw(self) -> None:
        scene = self.scene
        layout = scene.layout
        game = self.session.game
        self.paper.heading("Ranks left")
        counts = bytearray(14)
        for place in range(52):
            counts[game.ranks[place]] += game.holds(place)
        scale = 2 if layout.tall else 1
        pitch = layout.card_h + scale * (layout.lead + 2 * layout.unit)
        top = (self.paper.top + layout.plinth + layout.line) // 2 - pitch
        items = self.paper.footer("In the pyramid and the piles")
        for rank in range(1, 14):
            x = layout.left + (6 if rank == 13 else min(rank, 13 - rank) - 1) * layout.card_w
            y = top + pitch * (6 < rank < 13)
            count = counts[rank]
            items.append(scene.card(4 * rank - 1, FREE if count else COVERED, x, y))
            x, y = x + layout.card_w // 2, y + layout.card_h + 2 * layout.unit
            items.append(scene.text(str(count), x, y, GOLD if count else HAZE, 1, scale))
        scene.set(1, items)
