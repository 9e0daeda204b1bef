"""The library's drawings as files."""

import os
import struct
import zlib
from pathlib import Path

from . import _core
from ._errors import InputError


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_of(level: _core.Level, answer: _core.Answer | None) -> bytes:
    width, palette, rows = level.pixels(answer)
    header = _chunk(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, 3 if palette else 2, 0, 0, 0))
    colours = _chunk(b"PLTE", b"".join(colour.to_bytes(3, "big") for colour in palette)) if palette else b""
    pixels = _chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + colours + pixels + _chunk(b"IEND", b"")


def save_picture(file: str | os.PathLike[str], level: _core.Level, answer: _core.Answer | None) -> None:
    path = Path(file)
    ending = path.suffix.lower()
    if ending not in (".svg", ".png"):
        raise InputError(f"found the name {path.name!r}, expected one that ends in .svg or .png")
    _core.write_file(os.fsencode(path), level.svg(answer).encode() if ending == ".svg" else png_of(level, answer))
