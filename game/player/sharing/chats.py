"""Reading exported chats from files, plain or zipped, without touching a zip's photos and videos.

It does without `zipfile`, which with its imports would add about 100 kB to the page.
"""

import codecs
import json
import re
import struct
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from game.coach.slices import Work
from game.player.errors import LinkError
from game.player.sharing.results import MAX_CHAT_BYTES, Findings, check_chat_size, searching

_CHUNK = 65_536
_HEAD = 1_024
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19]")
# Noise has about one control character in thirteen, and text has next to none.
_MOST_CONTROLS = 0.02
# These may begin with a long stretch of text.
_NO_CHATS = (b"%PDF-", b"\xff\xd8\xff")
# A zip may hold thousands of these, and a glance at each would take long. All else is judged by its contents.
_MEDIA = re.compile(
    rb"\.(?:jpe?g|png|gif|webp|heic|avif|tgs|mp4|mov|webm|3gp|mp3|m4a|aac|ogg|opus|wav|pdf)$", re.IGNORECASE
)

_LOCAL, _ENTRY, _END, _LOCATOR = b"PK\3\4", b"PK\1\2", b"PK\5\6", b"PK\6\7"
_LOCAL_FIELDS = struct.Struct("<4s22xHH")
_ENTRY_FIELDS = struct.Struct("<4s4xHH4xIIIHHH8xI")
_END_FIELDS = struct.Struct("<12xII2x")
_LOCATOR_FIELDS = struct.Struct("<4s4xQ4x")
_ZIP64_END_FIELDS = struct.Struct("<40xQQ")
_ZIP64_EXTRA = 1
_SEE_ZIP64 = 0xFFFFFFFF
_LONGEST_COMMENT = 0xFFFF
_LONGEST_DIRECTORY = 50_000_000
_ENCRYPTED = 1
_STORED, _DEFLATED = 0, 8


class ChatFile(Protocol):
    name: str
    size: int

    def reading(self, start: int, size: int) -> Work[bytes]:
        """A browser hands over a part of a file later, so this may have to wait, or raise an OSError."""


class _Member(NamedTuple):
    name: bytes
    flags: int
    method: int
    crc: int
    size: int
    packed_size: int
    offset: int


class _Text(NamedTuple):
    size: int
    """As its file or its archive claims."""
    encoding: str
    reading: Work[Iterator[bytes]]


def reading_chats(files: Iterable[ChatFile], refuse: Callable[[str, LinkError], None]) -> Work[Findings]:
    """The challenges in every text of these files, which are searched as one chat.

    What cannot be read is left out, and `refuse` is given the name of its file, and why.
    """
    chat = _Chat()
    for file in files:
        with _refusing(file, refuse):
            for text in (yield from _texts_in(file)):
                with _refusing(file, refuse):
                    yield from chat.adding(text)
    return (yield from searching("\n".join(chat.texts)))


@contextmanager
def _refusing(file: ChatFile, refuse: Callable[[str, LinkError], None]) -> Iterator[None]:
    try:
        yield
    except LinkError as error:
        refuse(file.name, error)
    except (struct.error, zlib.error):
        refuse(file.name, _damaged())
    except OSError:
        refuse(file.name, LinkError("That file could not be read."))


class _Chat:
    def __init__(self) -> None:
        self.texts: list[str] = []
        self._size = 0

    def adding(self, text: _Text) -> Work[None]:
        check_chat_size(self._size + text.size)
        decoder, pieces = codecs.getincrementaldecoder(text.encoding)("replace"), []
        for chunk in (yield from text.reading):
            self._size += len(chunk)
            check_chat_size(self._size)
            pieces.append(decoder.decode(chunk))
            yield 0.0
        self.texts.append("".join(pieces))


def _texts_in(file: ChatFile) -> Work[list[_Text]]:
    if not file.size:
        raise LinkError("That file is empty.")
    head = yield from file.reading(0, _HEAD)
    if head.startswith((_LOCAL, _END)):
        return (yield from _unzipping(file))
    if encoding := _encoding_of(head):
        return [_Text(file.size, encoding, _whole(file))]
    raise LinkError("That file is not a chat. Export the chat, then choose its text or zip file.")


def _encoding_of(start: bytes) -> str | None:
    """None if it is no text. Links are ASCII, so they survive when an older encoding is read as UTF-8."""
    encoding = json.detect_encoding(start)
    head = start[:_HEAD].decode(encoding, "replace").rstrip("\0")
    # A video begins with zeros, as UTF-32 does, but does not go on like it.
    odd = len(_CONTROLS.findall(head)) + (0 if encoding.startswith("utf-8") else head.count("\ufffd"))
    is_text = head and odd <= 1 + _MOST_CONTROLS * len(head) and not start.startswith(_NO_CHATS)
    return encoding if is_text else None


def _whole(file: ChatFile) -> Work[Iterator[bytes]]:
    return _chunks((yield from file.reading(0, file.size)))


def _chunks(data: bytes) -> Iterator[bytes]:
    return (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))


def _unzipping(file: ChatFile) -> Work[list[_Text]]:
    texts = []
    for member in (yield from _listing((yield from _directory(file)))):
        start = b"" if _MEDIA.search(member.name) else next((yield from _opening(file, member, _CHUNK)), b"")
        if start and (encoding := _encoding_of(start)):
            texts.append(_Text(member.size, encoding, _opening(file, member, 2 * MAX_CHAT_BYTES)))
        yield 0.0
    if not texts:
        raise LinkError("There is no chat in that zip file.")
    # If they are too long together, it is the longest that are left out.
    return sorted(texts, key=lambda text: text.size)


def _directory(file: ChatFile) -> Work[bytes]:
    size = file.size
    for comment in (0, _LONGEST_COMMENT):
        reach = min(size, _LOCATOR_FIELDS.size + _END_FIELDS.size + comment)
        before, found, rest = (yield from file.reading(size - reach, reach)).rpartition(_END)
        if found:
            break
    else:
        raise _damaged()
    length, start = _END_FIELDS.unpack_from(found + rest)
    if (locator := before[-_LOCATOR_FIELDS.size :]).startswith(_LOCATOR):
        place = min(_LOCATOR_FIELDS.unpack(locator)[1], size)
        length, start = _ZIP64_END_FIELDS.unpack((yield from file.reading(place, _ZIP64_END_FIELDS.size)))
    if start + length > size or length > _LONGEST_DIRECTORY:
        raise _damaged()
    return (yield from file.reading(start, length))


def _listing(directory: bytes) -> Work[list[_Member]]:
    members, place = [], 0
    while place < len(directory):
        fields = _ENTRY_FIELDS.unpack_from(directory, place)
        mark, flags, method, crc, packed_size, size, name_length, extra_length, comment_length, offset = (
            fields
        )
        if mark != _ENTRY:
            raise _damaged()
        extra_at = place + _ENTRY_FIELDS.size + name_length
        name, extra = (
            directory[extra_at - name_length : extra_at],
            directory[extra_at : extra_at + extra_length],
        )
        members.append(_Member(name, flags, method, crc, *_widened([size, packed_size, offset], extra)))
        place = extra_at + extra_length + comment_length
        yield 0.0
    return members


def _widened(numbers: list[int], extra: bytes) -> list[int]:
    """A number that may need more than four bytes is in the Zip64 part of an entry's extra field."""
    while count := numbers.count(_SEE_ZIP64):
        kind, length = struct.unpack_from("<HH", extra)
        if kind == _ZIP64_EXTRA:
            wide = list(struct.unpack_from(f"<4x{count}Q", extra))
            return [wide.pop(0) if number == _SEE_ZIP64 else number for number in numbers]
        extra = extra[4 + length :]
    return numbers


def _opening(file: ChatFile, member: _Member, most: int) -> Work[Iterator[bytes]]:
    """Its contents, as far as the `most` packed bytes that are read will give them."""
    if member.flags & _ENCRYPTED:
        raise LinkError("That zip file has a password. Unzip it, then choose the chat inside.")
    if member.method not in (_STORED, _DEFLATED):
        raise LinkError("The game cannot open that zip file. Unzip it, then choose the chat inside.")
    offset = min(member.offset, file.size)
    mark, *lengths = _LOCAL_FIELDS.unpack((yield from file.reading(offset, _LOCAL_FIELDS.size)))
    if mark != _LOCAL:
        raise _damaged()
    packed = yield from file.reading(
        offset + _LOCAL_FIELDS.size + sum(lengths), min(member.packed_size, most)
    )
    return _unpacked(_chunks(packed), member)


def _unpacked(packed: Iterator[bytes], member: _Member) -> Iterator[bytes]:
    crc = 0
    for chunk in _inflated(packed) if member.method == _DEFLATED else packed:
        crc = zlib.crc32(chunk, crc)
        yield chunk
    if crc != member.crc:
        raise _damaged()


def _inflated(packed: Iterator[bytes]) -> Iterator[bytes]:
    """A chunk at a time, since a few bytes can unpack to any size."""
    stream = zlib.decompressobj(-zlib.MAX_WBITS)
    while not stream.eof:
        data = stream.unconsumed_tail or next(packed, b"")
        chunk = stream.decompress(data, _CHUNK)
        if not (data or chunk or stream.eof):
            raise _damaged()
        yield chunk


def _damaged() -> LinkError:
    return LinkError("That zip file is cut short or damaged. Export the chat again.")
