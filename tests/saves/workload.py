"""A scripted player who changes a ledger as the game does. It runs on the chip too."""

from pyramid.core import ledger as fields
from pyramid.core.game import Game


def picture(ledger):
    """Everything in a ledger but its clock."""
    game = ledger.game
    table = game and (game.deal, game.passes, game.open_rules, game.moves, tuple(game.log))
    table = game and table + (bytes(game.cards), game.move_limit, ledger.seen)  # noqa: RUF005
    return tuple(ledger.values), table, game and (game.pyramid, game.talon, game.waste_top())


class Workload:
    """Plays greedily, with undos, restarts, pauses and changes of setting."""

    def __init__(self, ledger, saver, seed, pause_every=40):
        self.ledger = ledger
        self.saver = saver
        self.state = seed % 65537
        self.pause_every = pause_every
        self.moves = 0

    def roll(self, sides):
        self.state = (self.state * 75 + 74) % 65537
        return self.state % sides

    def play(self, games):
        for _ in range(games):
            self.deal()
            self.finish()

    def deal(self):
        ledger, values = self.ledger, self.ledger.values
        if not self.roll(6):
            values[fields.OPEN_RULES] = self.roll(2)
            values[fields.BRIGHTNESS] = self.roll(5)
            self.saver.flush()
        deal = 1 + self.roll(30000) * 30000 + self.roll(30000)
        ledger.game = Game(deal, values[fields.PASSES], bool(values[fields.OPEN_RULES]))
        ledger.clock_ms = ledger.seen = values[fields.COUNTED] = values[fields.HELPED] = 0
        values[fields.pack_row(3) + fields.PACK_ID] = 0x2BADCAFE
        values[fields.pack_row(3) + fields.DEALT + self.roll(3)] += 1
        values[fields.HISTORY + self.roll(60)] = deal
        self.saver.commit()

    def finish(self):
        ledger, values, game = self.ledger, self.ledger.values, self.ledger.game
        row = fields.stats_row(*game.rules)
        turns = 0
        while not game.is_won() and (game.removals() or game.turn() >= 0) and turns < 400:
            turns += 1
            self.act(game)
            if not values[fields.COUNTED]:
                values[fields.COUNTED] = 1
                values[row + fields.PLAYED] += 1
            if game.is_won():
                values[row + fields.WON] += 1
                values[row + fields.STREAK] += 1
                values[row + fields.BEST_SECONDS] = ledger.clock_ms // 1000
            self.saver.commit()
            if turns == 3:
                self.saver.make_room()
            if not self.roll(self.pause_every):
                ledger.clock_ms += 700
                self.saver.flush()
        self.saver.flush()

    def act(self, game):
        self.moves += 1
        self.ledger.clock_ms += 300 + self.roll(4000) + (0 if self.roll(50) else 30000)
        removals = game.removals()
        if game.moves and not self.roll(20):
            self.ledger.seen = max(self.ledger.seen, min(game.moves - len(game.log), 24))
            game.undo()
        elif game.moves and not self.roll(500):
            game.restart()
        elif removals:
            game.play(removals[self.roll(len(removals))])
        else:
            game.play(game.turn())
