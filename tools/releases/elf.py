"""Reads a 64-bit little-endian ELF binary by the addresses at which it would be loaded."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# The offsets in the file header of e_phoff, and of e_phentsize with e_phnum after it.
_PROGRAM_HEADERS_OFFSET = 32
_PROGRAM_HEADER_SIZE_OFFSET = 54
_PT_LOAD = 1


class _Segment(NamedTuple):
    file_offset: int
    address: int
    size: int


class Elf:
    def __init__(self, path: Path) -> None:
        self.data = path.read_bytes()
        self._segments = list(_loaded_segments(self.data))

    def find(self, needle: bytes) -> Iterator[int]:
        """Yields the address of each occurrence of the bytes."""
        pattern = re.compile(re.escape(needle))
        for segment in self._segments:
            for match in pattern.finditer(self.data, segment.file_offset, segment.file_offset + segment.size):
                yield segment.address + match.start() - segment.file_offset

    def read(self, address: int, size: int) -> bytes:
        for segment in self._segments:
            if segment.address <= address < segment.address + segment.size:
                offset = segment.file_offset + address - segment.address
                return self.data[offset : offset + size]
        raise ValueError(f"address {address:#x} is not in the binary")

    def read_int(self, address: int, size: int = 8) -> int:
        """Reads an unsigned integer, which by default has the size of a pointer."""
        return int.from_bytes(self.read(address, size), "little")


def _loaded_segments(data: bytes) -> Iterator[_Segment]:
    (table_offset,) = struct.unpack_from("<Q", data, _PROGRAM_HEADERS_OFFSET)
    header_size, header_count = struct.unpack_from("<HH", data, _PROGRAM_HEADER_SIZE_OFFSET)
    for index in range(header_count):
        header = struct.unpack_from("<IIQQQQ", data, table_offset + index * header_size)
        segment_type, _flags, file_offset, address, _physical_address, size = header
        if segment_type == _PT_LOAD:
            yield _Segment(file_offset, address, size)
