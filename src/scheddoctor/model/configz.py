"""Reads a running scheduler's /configz, the only view of a config file on a node or in an image."""

from typing import Any

from scheddoctor.config.command_line import CommandLine
from scheddoctor.config.release import Release
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.instance import Instance

_DEFAULT_SECURE_PORT = "10259"
_DEFAULT_INSECURE_PORT = 10251
_LAST_MINOR_WITH_INSECURE_PORT = 22
_OMITTED_KEYS = ("apiversion", "kind", "plugins", "pluginconfig")


def read_running_config(
    reader: ClusterReader, instance: Instance, command: CommandLine, release: Release
) -> Obj | None:
    """Returns the config in the keys of the release's newest config version, or None if no port serves it."""
    for port, tls in _ports_to_try(instance, command, release):
        if reply := reader.configz(instance.ref, port, tls=tls):
            known_paths = release.config_keys(release.config_versions[-1])
            spellings = {path.lower(): path for path in known_paths}
            return _with_config_file_keys(dig(reply, "componentconfig"), "", spellings) or None
    return None


def _ports_to_try(instance: Instance, command: CommandLine, release: Release) -> list[tuple[int, bool]]:
    """Returns each port that may serve /configz, with whether it uses TLS."""
    ports = []
    # The insecure port is set in the very file that cannot be read, so its default is only a guess. On the
    # host network, another scheduler may be listening there.
    if release.minor <= _LAST_MINOR_WITH_INSECURE_PORT and not instance.pod["spec"].get("hostNetwork"):
        ports.append((_DEFAULT_INSECURE_PORT, False))
    secure_port = command.value("secure-port") or _DEFAULT_SECURE_PORT
    if secure_port.isdecimal() and int(secure_port) != 0:
        ports.append((int(secure_port), True))
    return ports


def _with_config_file_keys(value: Any, parent_path: str, spellings: dict[str, str]) -> Any:
    """Returns a copy with keys spelt as in a config file, and without unknown keys or null values.

    Up to 1.35 the reply has Go's field names, which differ from the file's keys only by case. `spellings`
    maps each known dotted path, in lower case, to its spelling in a file.
    """
    if isinstance(value, list):
        return [_with_config_file_keys(item, f"{parent_path}[]", spellings) for item in value]
    if not isinstance(value, dict):
        return value
    converted = {}
    for key, child in value.items():
        path = spellings.get(f"{parent_path}.{key}".lstrip(".").lower())
        if path and child is not None and key.lower() not in _OMITTED_KEYS:
            converted[path.rpartition(".")[2]] = _with_config_file_keys(child, path, spellings)
    return converted
