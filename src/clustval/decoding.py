"""Bytes to text."""

from charset_normalizer import from_bytes

# In order of preference. The library's own ranking goes by language, which a table of numbers
# lacks: it takes some valid UTF-8 for Windows-1252, and a lone accent for another code page's.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "latin_1"]


def decode(content: bytes) -> tuple[str, bool]:
    """Give the text, with plain line ends, and whether it was Unicode."""
    matches = from_bytes(
        content, cp_isolation=_ENCODINGS, threshold=1e9, preemptive_behaviour=False
    )
    match = min(matches, key=lambda m: min(map(_ENCODINGS.index, m.could_be_from_charset)))
    text = str(match).replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    return text, match.encoding.startswith("utf")
