"""Lists the config's fields from the type descriptors that Go links into a binary.

`--write-config-to` omits empty fields, and a list kept by hand can miss one. The descriptors are what
the scheduler's own decoder reads, so they are complete. The offsets are those of a 64-bit binary.
"""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

from .elf import Elf

# Values of Go's reflect.Kind, which is in the low bits of a descriptor's kind byte.
_POINTER, _SLICE, _STRUCT = 22, 23, 25
_KIND_MASK = 0x1F

# Offsets in a type descriptor.
_KIND_OFFSET = 23
_NAME_OFFSET = 40
_ELEMENT_TYPE_OFFSET = 48
_FIELDS_POINTER_OFFSET = 56
_FIELD_COUNT_OFFSET = 64
_FIELD_ARRAY_OFFSET = 96  # A named struct's array of fields starts right after its descriptor.

# An entry in that array starts with a pointer to the field's name.
_FIELD_TYPE_OFFSET = 8
_FIELD_SIZE = 24

# A name is a byte of flags, then a string, and then a second string if it has a tag.
_NAME_FLAGS_SIZE = 1
_HAS_TAG_FLAG = 0x02

# These structs decode themselves, so their Go fields are not keys of the config.
_OPAQUE_TYPES = {"v1.Duration", "runtime.RawExtension", "runtime.Unknown"}


class GoTypes:
    """The API types of one kube-scheduler binary. Descriptors, fields and names are passed as addresses."""

    def __init__(self, binary: Path) -> None:
        self._elf = Elf(binary)
        # Before Go 1.17 a string's length took two bytes. Since then it is a varint.
        self._has_two_byte_lengths = b"\0\x08TypeMeta\0\x0ejson:" in self._elf.data
        self._api_kinds = list(self._find_api_kinds())
        self._type_names_base = self._find_type_names_base()

    def config_fields(self) -> dict[str, dict[str, str]]:
        """Returns the Go type of each field of KubeSchedulerConfiguration, by config version and path."""
        fields_by_version = {}
        for descriptor in self._api_kinds:
            version, _, kind = self._type_name(descriptor).partition(".")
            if kind == "KubeSchedulerConfiguration" and version.startswith("v1"):
                fields_by_version[version] = dict(self._field_types(descriptor))
        return fields_by_version

    def plugin_args(self) -> dict[str, dict[str, dict[str, str]]]:
        """Returns the Go type of each field of each `<Plugin>Args`, by config version, plugin and path."""
        args_by_version: dict[str, dict[str, dict[str, str]]] = {}
        for descriptor in self._api_kinds:
            if match := re.fullmatch(r"(v1\w*)\.(\w+)Args", self._type_name(descriptor)):
                version, plugin = match.groups()
                args_by_version.setdefault(version, {})[plugin] = dict(self._field_types(descriptor))
        return args_by_version

    def _find_api_kinds(self) -> Iterator[int]:
        """Yields the descriptor of every struct whose first field is an inlined TypeMeta."""
        for name in self._find_names("TypeMeta", 'json:",inline"'):
            for field in self._elf.find(struct.pack("<Q", name)):
                descriptor = field - _FIELD_ARRAY_OFFSET
                if self._elf.read_int(descriptor + _FIELDS_POINTER_OFFSET) == field:
                    yield descriptor

    def _find_type_names_base(self) -> int:
        """A descriptor gives its name as an offset from this base. TypeMeta's name and offset reveal it."""
        first_field = self._api_kinds[0] + _FIELD_ARRAY_OFFSET
        type_meta = self._elf.read_int(first_field + _FIELD_TYPE_OFFSET)
        return next(self._find_names("*v1.TypeMeta")) - self._elf.read_int(type_meta + _NAME_OFFSET, 4)

    def _field_types(self, descriptor: int, prefix: str = "") -> Iterator[tuple[str, str]]:
        """Yields the JSON path and the Go type of each field of a struct, and of the structs inside it."""
        first_field = self._elf.read_int(descriptor + _FIELDS_POINTER_OFFSET)
        for index in range(self._elf.read_int(descriptor + _FIELD_COUNT_OFFSET)):
            field = first_field + index * _FIELD_SIZE
            go_name, tag = self._name_and_tag(self._elf.read_int(field))
            json_key = match[1] if (match := re.search(r'json:"([^,"]*)', tag)) else ""
            field_type, list_suffix = self._element_type(self._elf.read_int(field + _FIELD_TYPE_OFFSET))
            type_name = self._type_name(field_type)
            is_embedded = not json_key and type_name.endswith(f".{go_name}")
            if is_embedded:
                yield from self._field_types(field_type, prefix)
            elif json_key != "-" and go_name[0].isupper():
                path = prefix + (json_key or go_name)
                yield path, type_name
                if self._kind(field_type) == _STRUCT and type_name not in _OPAQUE_TYPES:
                    yield from self._field_types(field_type, f"{path}{list_suffix}.")

    def _element_type(self, descriptor: int) -> tuple[int, str]:
        """Follows pointers and slices to their element's descriptor. Also returns a `[]` for each slice."""
        list_suffix = ""
        while (kind := self._kind(descriptor)) in (_POINTER, _SLICE):
            if kind == _SLICE:
                list_suffix += "[]"
            descriptor = self._elf.read_int(descriptor + _ELEMENT_TYPE_OFFSET)
        return descriptor, list_suffix

    def _kind(self, descriptor: int) -> int:
        return self._elf.read_int(descriptor + _KIND_OFFSET, 1) & _KIND_MASK

    def _type_name(self, descriptor: int) -> str:
        name, _tag = self._name_and_tag(
            self._type_names_base + self._elf.read_int(descriptor + _NAME_OFFSET, 4)
        )
        return name.removeprefix("*")

    def _name_and_tag(self, address: int) -> tuple[str, str]:
        name, tag_address = self._read_string(address + _NAME_FLAGS_SIZE)
        has_tag = self._elf.read_int(address, _NAME_FLAGS_SIZE) & _HAS_TAG_FLAG
        return name, self._read_string(tag_address)[0] if has_tag else ""

    def _read_string(self, address: int) -> tuple[str, int]:
        """Returns a string that is prefixed with its length, and the address after its end."""
        first, second = self._elf.read(address, 2)
        if self._has_two_byte_lengths:
            start, length = address + 2, first << 8 | second
        elif first & 0x80:  # The varint continues in the second byte.
            start, length = address + 2, first & 0x7F | second << 7
        else:
            start, length = address + 1, first
        return self._elf.read(start, length).decode(), start + length

    def _find_names(self, *strings: str) -> Iterator[int]:
        """Yields the address of each name that has these strings: the name itself, and perhaps a tag."""
        length_size = 2 if self._has_two_byte_lengths else 1
        encoded = b"".join(len(string).to_bytes(length_size, "big") + string.encode() for string in strings)
        return (address - _NAME_FLAGS_SIZE for address in self._elf.find(encoded))
