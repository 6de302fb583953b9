"""Zips and tars as trees of entries. No member is ever written under its own name."""

import gzip
import re
import stat
import struct
import tarfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import IO, cast
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from grader.intake import limits
from grader.intake.entries import LINK, SPECIAL, Entry, File, Folder, Outside, Unreadable
from grader.intake.file_names import suffix_of

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a zip entry
_UNICODE_PATH = 0x7075  # the extra field in which WinZip, 7-Zip and Info-ZIP repeat a name
_OUTSIDE = re.compile(r"\.\.|[A-Za-z]:")
Address = tuple[str, ...]  # as in `File`
_Member = tuple[list[str], Entry | None]  # what is left of its path, and None for a folder


def in_zip(archive: ZipFile, address: Address) -> list[Entry]:
    """The entries at the top of a zip, which can be read while it stays open."""
    members: list[_Member] = []
    for info in archive.infolist():
        members.append((_parts(_zip_name(info)), _zip_entry(archive, info, address)))
    return _tree(members)


def in_tar(
    stream: IO[bytes], address: Address, spool: IO[bytes], most_bytes: int, most_entries: int
) -> list[Entry]:
    """The entries at the top of a tar, gzipped or not, which is copied to `spool` to be read."""
    gzipped = stream.read(2) == b"\x1f\x8b"
    stream.seek(0)
    source = gzip.GzipFile(fileobj=stream) if gzipped else stream
    for block in iter(partial(source.read, limits.MB), b""):
        spool.write(block)
        limits.enforce(spool.tell(), most_bytes, "A tar is too large unpacked")
    spool.seek(0)
    archive = tarfile.TarFile(fileobj=spool, encoding="utf-8")  # closing `spool` closes it
    members: list[_Member] = []
    for info in archive:
        members.append((_parts(info.name), _tar_entry(archive, info, address)))
        limits.enforce(len(members), most_entries, "A tar holds too many files", "entries")
    return _tree(members)


def read_at(address: Address, size: int) -> bytes:
    """The content of a file, which may lie in archives. May raise one of `READ_ERRORS`."""
    with ExitStack() as opened:
        stream: IO[bytes] = opened.enter_context(open(address[0], "rb"))
        for archive_name, member in pairwise(address):
            try:
                if suffix_of(archive_name) == ".tar":
                    tar = opened.enter_context(tarfile.open(fileobj=stream, encoding="utf-8"))
                    stream = cast(IO[bytes], tar.extractfile(member))
                else:
                    stream = opened.enter_context(ZipFile(stream)).open(member)
            except KeyError:
                raise FileNotFoundError(member) from None
        return stream.read(size)


def _parts(name: str) -> list[str]:
    parts = [part for part in re.split(r"[/\\]", name) if part not in ("", ".")]
    if parts and name.startswith(("/", "\\")):
        return ["..", *parts]  # an absolute path lies outside, too
    return parts


def _tree(members: list[_Member]) -> list[Entry]:
    entries: list[Entry] = []
    folders: dict[str, list[_Member]] = defaultdict(list)
    for parts, entry in members:
        if not parts:
            continue
        if _OUTSIDE.fullmatch(parts[0]):
            entries.append(Outside("/".join(parts)))
        elif len(parts) > 1 or not entry:
            folders[parts[0]].append((parts[1:], entry))
        else:
            entries.append(replace(entry, name=parts[0]))
    for name, inside in folders.items():
        entries.append(Folder(name, partial(_tree, inside)))
    return entries


def _zip_name(info: ZipInfo) -> str:
    if info.flag_bits & _UTF8_NAME:
        return info.orig_filename
    raw = info.orig_filename.encode("cp437")
    # The field holds a version byte, the checksum of the name that it repeats, and then UTF-8.
    repeated = dict(_extra_fields(info.extra)).get(_UNICODE_PATH, b"")
    if repeated[1:5] == struct.pack("<I", zlib.crc32(raw)):
        raw = repeated[5:]
    try:
        return raw.decode()  # macOS and Linux write UTF-8 without saying so
    except UnicodeDecodeError:
        return raw.decode("cp850")  # older Windows; it has the Latin letters of cp437, and more


def _extra_fields(extra: bytes) -> Iterator[tuple[int, bytes]]:
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        yield kind, extra[4 : 4 + size]
        extra = extra[4 + size :]


def _zip_entry(archive: ZipFile, info: ZipInfo, address: Address) -> Entry | None:
    if info.orig_filename.endswith(("/", "\\")):
        return None
    if stat.S_ISLNK(info.external_attr >> 16):
        return Unreadable("", LINK)
    if info.flag_bits & _ENCRYPTED:
        return Unreadable("", "is encrypted. Zip it again without a password")
    # zipfile cannot bound the memory that the other methods take to unpack.
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return Unreadable("", "is compressed in an unusual way. Zip it again with Deflate")
    return File("", info.file_size, partial(archive.open, info), (*address, info.filename))


def _tar_entry(archive: tarfile.TarFile, info: tarfile.TarInfo, address: Address) -> Entry | None:
    if info.isdir():
        return None
    if not info.isfile():
        return Unreadable("", LINK if info.issym() or info.islnk() else SPECIAL)
    opener = cast(Callable[[], IO[bytes]], partial(archive.extractfile, info))
    return File("", info.size, opener, (*address, info.name))
