"""Reads wordfreq's data files, so that the build needs none of its code or dependencies."""

import gzip
import io
from collections.abc import Iterator

from scripts.wordlists.multilingual.archives import Archives

# wordfreq's longer lists, which go below Zipf 3, exist for these languages only.
LARGE_FREQUENCY_LISTS = {"ca", "de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "uk"}
# The size in bytes of the length that follows each of MessagePack's longer markers.
_LENGTH_BYTES = {0xD9: 1, 0xDA: 2, 0xDC: 2, 0xDD: 4}
_HEADER = b"\x82\xa6format\xa2cB\xa7version\x01"


def read_frequencies(language: str, archives: Archives) -> dict[str, float]:
    size = "large" if language in LARGE_FREQUENCY_LISTS else "small"
    packed = archives.read("wordfreq", f"wordfreq/data/{size}_{language}.msgpack.gz")
    return dict(parse_frequencies(gzip.decompress(packed)))


def parse_frequencies(packed: bytes) -> Iterator[tuple[str, float]]:
    """Yield each word with its Zipf value: 3 is once in a million words, and 4 ten times that.

    The file is a MessagePack array: a header, then arrays of words, each a centibel rarer.
    """
    stream = io.BytesIO(packed)
    bands = _length(stream) - 1
    if stream.read(len(_HEADER)) != _HEADER:
        raise ValueError("This is not a wordfreq data file.")
    for centibels in range(bands):
        for _ in range(_length(stream)):
            yield stream.read(_length(stream)).decode(), (900 - centibels) / 100


def _length(stream: io.BytesIO) -> int:
    """Read the marker of an array or a string."""
    marker = stream.read(1)[0]
    if marker in _LENGTH_BYTES:
        return int.from_bytes(stream.read(_LENGTH_BYTES[marker]))
    return marker - (0xA0 if marker >= 0xA0 else 0x90)
