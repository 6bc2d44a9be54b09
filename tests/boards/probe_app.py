"""Stands in for the game on the emulated chip: it reports buttons and runs what it is sent."""

import gc


class Session:
    def __init__(self):
        self.saver = self

    def flush(self):
        pass


class Part:
    """Whatever else the game has: start-up only drops its constructor."""


for name in ("advice", "coach", "sound", "art", "layout", "_canvas"):
    setattr(Part, name, Part())


class App:
    session = Session()
    power = buttons = navigator = scene = Part()

    def __init__(self, platform, tight):
        self.platform = platform
        self.hoard = []
        self.stirred = None

    def step(self):
        platform = self.platform
        if self.stirred is None:  # start-up goes on for a moment after the game is made
            self.stirred = platform.ticks()
            platform.say("ready")
        event = platform.button()
        if event >= 0:
            self.stirred = platform.ticks()
            platform.say("button " + str(event))
            return 0
        line = platform.listen()
        if line is None:
            return 10 if 0 <= platform.ticks() - self.stirred < 200 else 1000
        platform.say("= " + repr(eval(line, dict(globals(), p=platform, app=self))) + ";")
        return 0

    def paint(self, x, y, width, height, colour):
        bitmap, pixels = self.platform.bitmap(width, height)
        bitmap.fill((colour >> 8 | colour << 8) & 0xFFFF)
        self.platform.show(x, y, width, height, pixels)

    def exhaust_memory(self):
        for size in (4000, 200, 8):
            try:
                while True:
                    self.hoard = [self.hoard, bytearray(size)]
            except MemoryError:
                pass
        return bytearray(4000)

    def idle_allocation(self):
        platform = self.platform
        pixels = platform.bitmap(8, 8)[1]
        before = gc.mem_alloc()
        for percent in range(1, 20):
            platform.ticks()
            platform.button()
            platform.listen()
            platform.battery()
            platform.wait(5)
            platform.backlight(percent)
            platform.show(percent, 0, 8, 8, pixels)
        return gc.mem_alloc() - before
