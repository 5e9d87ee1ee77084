"""What a running scheduler reports at /configz: the only view of a file on a node or in an image."""

from typing import Any

from scheddoctor.config.command_line import CommandLine
from scheddoctor.config.release import Release
from scheddoctor.evidence.reader import ClusterReader
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.instance import Instance

_LAST_WITH_PLAIN_PORT = 22


def running_config(
    reader: ClusterReader, instance: Instance, line: CommandLine, release: Release
) -> Obj | None:
    """In the keys of the release's newest config version. None where no port gives it away."""
    ports = [(line.value("secure-port") or "10259", True)]
    # That port is set in the very file that cannot be read. On the host network another may be behind it.
    if release.minor <= _LAST_WITH_PLAIN_PORT and not instance.pod["spec"].get("hostNetwork"):
        ports.insert(0, ("10251", False))
    for port, tls in ports:
        if port.isdecimal() and int(port) and (reply := reader.configz(instance.ref, int(port), tls=tls)):
            keys = release.config_keys(release.config_versions[-1])
            return (
                _in_config_keys(dig(reply, "componentconfig"), "", {key.lower(): key for key in keys}) or None
            )
    return None


def _in_config_keys(value: Any, schema: str, spelling: dict[str, str]) -> Any:
    """Up to 1.35 the reply has Go's field names, which differ from the file's by case alone."""
    if isinstance(value, list):
        return [_in_config_keys(item, f"{schema}[]", spelling) for item in value]
    if not isinstance(value, dict):
        return value
    paths = {key: spelling.get(f"{schema}.{key}".lstrip(".").lower()) for key in value}
    return {
        path.rpartition(".")[2]: _in_config_keys(value[key], path, spelling)
        for key, path in paths.items()
        if path
        and value[key] is not None
        and key.lower() not in ("apiversion", "kind", "plugins", "pluginconfig")
    }
