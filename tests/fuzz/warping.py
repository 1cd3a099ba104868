"""Seeded ways to spoil good input."""

ODD_VALUES = [None, True, -1, 0, 10**6, 2**53 - 1, 0.5, "", " ", "x" * 81, [], [None], {}, {"": 1}]
SIGNS = b"\0\n\r\t \"',;()[]{}=.\\#-09\xe9\xff"
STRAYS = [*(bytes([sign]) for sign in SIGNS), b"", b"\xef\xbb\xbf"]


def warp(value, random, ids):
    """A copy of some JSON with one thing wrong. Most keep their type, to get past the schema."""
    if isinstance(value, dict | list) and value and random.random() < 0.85:
        copy = value.copy()
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if random.random() < 0.1:
            del copy[key]
        else:
            copy[key] = warp(value[key], random, ids)
        return copy
    return random.choice(_alike(value, ids) if random.random() < 0.75 else ODD_VALUES)


def _alike(value, ids):
    match value:
        case bool():
            return [not value]
        case int():
            return [0, 1, -1, value + 1, 2 * value, 100, -100]
        case str():
            return ids if len(value) == 32 else ["", "Nobody", "__class__", "9d9", value.upper()]
        case list():
            return [[], value * 2, value[:1], ids[:2]]
    return [*ids[:2], 1, {}]


def slip(content, random):
    """Bytes with a few of them changed, lost, repeated or cut off."""
    for _ in range(random.choice([1, 1, 2, 4])):
        start = random.randrange(len(content) + 1)
        end, elsewhere = start + random.choice([0, 1, 1, 8]), random.randrange(len(content) + 1)
        middle = random.choice([*STRAYS, content[elsewhere : elsewhere + 30]])
        content = content[:start] + middle + (content[end:] if random.random() < 0.97 else b"")
    return content
