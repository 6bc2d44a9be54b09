"""The text of a file that someone saved."""

_ENCODINGS = [
    *("utf-8", "utf-8-sig", "cp1252"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
]


def decode(data: bytes) -> str:
    import chardet  # which takes a tenth of a second, and most commands read no text

    encoding = chardet.detect(data, include_encodings=_ENCODINGS)["encoding"]
    return data.decode(encoding or "utf-8", "replace")
