"""Masks for text, ranks and suits at any size, without a grey pixel."""

from PIL import Image, ImageDraw, ImageOps

from host_tools.art.glyphs import SUITS


def spread(count: int, span: int) -> list[int]:
    """`count` positions from 0 to `span`, mirrored so that round letters stay symmetrical."""
    half = [round(i * span / max(count - 1, 1)) for i in range((count + 1) // 2)]
    return half + [span - at for at in reversed(half[: count // 2])]


def trace(rows: list[str], xs: list[int], ys: list[int], pen: int) -> Image.Image:
    """Place a drawing's dots at `xs` and `ys`, and join neighbours with a pen so wide."""
    dots = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    thin = Image.new("1", (xs[-1] + pen, ys[len(rows) - 1] + pen))
    draw = ImageDraw.Draw(thin)
    for x, y in dots:
        draw.point((xs[x], ys[y]), 1)
        for dx, dy in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            round_a_corner = dx and dy and len({(x + dx, y), (x, y + dy)} & dots) == 1
            if (x + dx, y + dy) in dots and not round_a_corner:
                draw.line((xs[x], ys[y], xs[x + dx], ys[y + dy]), 1)
    thick = Image.new("1", thin.size)
    for dx in range(pen):
        for dy in range(pen):
            if pen < 4 or 0 < dx < pen - 1 or 0 < dy < pen - 1:
                thick.paste(1, (dx, dy), thin)
    return thick


def suit_mask(suit: int, size: int) -> Image.Image:
    """A club, diamond, heart or spade, an odd number of pixels square."""
    if size == 7:
        return trace(SUITS["cdhs"[suit]], list(range(7)), list(range(7)), 1)
    large = Image.new("L", (400, 400))
    draw = ImageDraw.Draw(large)
    if suit == 0:
        draw.circle((200, 84), 88, 255)
        draw.circle((80, 246), 84, 255)
        draw.polygon(((185, 130), (130, 215), (130, 265), (200, 260), (200, 130)), 255)
    elif suit == 1:
        draw.polygon(((200, -15), (125, 105), (25, 200), (125, 295), (200, 415)), 255)
    elif suit == 2:
        draw.circle((102, 120), 104, 255)
        draw.polygon(((22, 188), (200, 410), (200, 110)), 255)
    else:
        draw.circle((102, 235), 94, 255)
        draw.polygon(((32, 172), (200, -15), (200, 250)), 255)
    if suit in (0, 3):
        draw.polygon(((200, 200), (178, 320), (120, 400), (200, 400)), 255)
    large.paste(ImageOps.mirror(large).crop((200, 0, 400, 400)), (200, 0))
    small = large.resize((size, size), Image.Resampling.BOX)
    return small.point(lambda value: 255 * (value > 120)).convert("1")


def rectangles(mask: Image.Image) -> list[tuple[int, int, int, int]]:
    """Few rectangles that cover a mask, each (x1, y1, x2, y2). The chip fills one at a time."""
    ink = {(x, y) for y in range(mask.height) for x in range(mask.width) if mask.getpixel((x, y))}
    candidates = {}
    for x1, y1 in sorted(ink):
        limit = mask.width
        for y2 in range(y1 + 1, mask.height + 1):
            limit = next((x for x in range(x1, limit) if (x, y2 - 1) not in ink), limit)
            candidates[x1, y1, limit, y2] = {
                (x, y) for x in range(x1, limit) for y in range(y1, y2)
            }
    chosen = []
    while ink:
        best = max(candidates, key=lambda box: len(candidates[box] & ink))
        chosen.append(best)
        ink -= candidates[best]
    return chosen
