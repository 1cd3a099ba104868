"""Guessing the letters of a file that is not Unicode. Nothing in it says which they are."""

import re
from itertools import islice

# What Excel writes when it is not asked for UTF-8: on Windows, on a Mac, and as "MS-DOS".
_WESTERN, _CENTRAL = ("cp1252", "mac_roman", "cp850"), ("cp1250", "mac_latin2", "cp852")
# Each page's 256 characters. A tie goes to the earlier.
_PAGES = tuple(bytes(range(256)).decode(name, "replace") for name in _WESTERN + _CENTRAL)
_SMALL = "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœăąćčďđęěĺľłńňőŕřśşšţťůűźżžß"
_CAPITAL = _SMALL.removesuffix("ß").upper()
_LETTER = f"[A-Za-z{_SMALL}{_CAPITAL}]"
_ODDITY = re.compile(
    f"[^\0-\x7f{_SMALL}{_CAPITAL}’‘“”–—…£€°\u00a0]"
    # One page's letters are another's punctuation or capitals, which then stand in the wrong place.
    f"|(?<={_LETTER})[‘“£€°]|[£€°”](?={_LETTER})|(?<={_LETTER})[–—…](?={_LETTER})"
    f"|(?<=[a-z{_SMALL}])[{_CAPITAL}]|[{_SMALL}](?=[A-Z{_CAPITAL}])"
    f"|(?<=[{_SMALL}]{{2}})[{_SMALL}]"  # As when Cyrillic or Greek is read as Latin.
)
_WORD = re.compile(rb"[A-Za-z\x80-\xff]{1,40}")
_WORDS_WEIGHED = 2_000
_ADVICE = "Check its accented letters, or save it as CSV UTF-8."


def guess_letters(content: bytes) -> tuple[str, tuple[str, ...]]:
    """The likeliest text, and a warning unless it reads well and no other reading does."""
    doubtful = (word[0] for word in _WORD.finditer(content) if not word[0].isascii())
    sample = b" ".join(islice(doubtful, _WORDS_WEIGHED))
    readings = {page: sample.decode("latin-1").translate(page) for page in _PAGES}
    oddness = {page: len(_ODDITY.findall(reading)) for page, reading in readings.items()}
    best = min(_PAGES, key=oddness.__getitem__)
    text = content.decode("latin-1").translate(best)
    if oddness[best]:
        return text, (f"The file is not UTF-8. {_ADVICE}",)
    rivals = (readings[page].split(" ") for page in _PAGES if not oddness[page])
    for rival in rivals:
        for word, other in zip(readings[best].split(" "), rival, strict=True):
            if word != other:
                return text, (f"The file is not UTF-8, so “{word}” may mean “{other}”. {_ADVICE}",)
    return text, ()
