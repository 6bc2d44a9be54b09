"""Short tunes, played a note at a time between other work."""

from pyramid.core.ledger import SOUND
from pyramid.core.session import Session
from pyramid.ui.platform import Platform, ticks_diff

# The milliseconds of each note, then their pitches in hertz. Other tunes are with their screens.
SELECT = (20, 1319)
REFUSE = (70, 196)


class Sound:
    def __init__(self, platform: Platform, session: Session) -> None:
        self._platform = platform
        self._session = session
        self._tune: tuple[int, ...] = ()
        self._note = self._since = 0

    def play(self, tune: tuple[int, ...]) -> None:
        if self._session.get(SOUND):
            self._tune = tune
            self._note = 0

    def stop(self) -> None:
        self._tune = ()
        self._platform.tone(0)

    def tick(self, ms: int) -> bool:
        """True while a tune is playing. A note is timed from its own start, not from the step's."""
        tune = self._tune
        if not tune:
            return False
        platform = self._platform
        if not self._note or ticks_diff(platform.ticks(), self._since) >= tune[0]:
            self._note += 1
            if self._note < len(tune):
                platform.tone(tune[self._note])
                self._since = platform.ticks()
            else:
                self.stop()
        return True
