"""Finds the scheduler's arguments in the config.yaml or the unit file of k3s or RKE2."""

import re

from scheddoctor.parsing.documents import Document
from scheddoctor.parsing.text import Location

ARGUMENT = "kube-scheduler-arg"
_IN_UNIT = re.compile(rf"""--{ARGUMENT}["']?(?:=|(?:\s|\\\n)+)(?:"([^"]*)"|'([^']*)'|([^\s"'\\]+))""")
_SERVER_KEYS = {"write-kubeconfig-mode", "tls-san", "cluster-init", "node-name", "node-label", "token", "cni"}


def is_unit_file(text: str) -> bool:
    return bool(re.search(r"^\[Service\]", text, re.MULTILINE))


def is_server_config(document: Document) -> bool:
    data = document.data
    if not isinstance(data, dict) or "kind" in data:
        return False
    known = any(key in _SERVER_KEYS or re.fullmatch(r"kube[\w-]+-arg\+?", key) for key in data)
    return known or "/rancher/" in document.file


def server_of(file: str, text: str) -> str:
    return "rke2" if "rke2" in file or "rke2" in text else "k3s"


def in_unit_file(file: str, text: str) -> list[tuple[str, Location]]:
    text = re.sub(r"(?m)^[ \t]*[#;].*", "", text)
    return [
        (match[match.lastindex or 0], Location(file, text.count("\n", 0, match.end()) + 1))
        for match in _IN_UNIT.finditer(text)
    ]


def in_config(document: Document) -> list[tuple[str, Location]]:
    """A drop-in appends to the list with a `+` after the key."""
    found = []
    for key in (ARGUMENT, f"{ARGUMENT}+"):
        given = document.data.get(key, [])
        for index, item in enumerate(given if isinstance(given, list) else [given]):
            found += [(str(item), document.at(key, index))] if item else []
    return found
