"""A scheduler's extenders: from its config, or from its errors where the config cannot be read."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from scheddoctor.config.file import File
from scheddoctor.kube.objects import Obj, dig
from scheddoctor.model.pending import PendingPod

# Anchored, because a plugin, a webhook or an extender's refusal may quote a failed call of its own.
_STEP = r"(?:[Bb]inding rejected: |0/\d+ nodes are available.* preemption: )?"
_FAILED_CALLS = (
    re.compile(_STEP + r'Post "?(?P<url>https?://[^\s"]+?)"?: (?P<error>.*)'),  # Quoted since Go 1.14.
    re.compile(_STEP + r"[Ff]ailed \S+ with extender at URL (?P<url>https?://\S+), (?P<error>code \d+)"),
)
_API_PATH = re.compile(r"/apis?/(\S+/)?v\d\w*/namespaces/")
_DURATION_PART = re.compile(r"(\d*\.?\d+)(ms|s|m|h)")
_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600}
_DEFAULT_TIMEOUT = 5.0


@dataclass(frozen=True)
class Extender:
    url: str
    host: str
    port: int
    tls: bool
    file: File | None
    """Where it is configured."""
    index: int | None
    """Its place in that file's list. None when it is known only from an error, so its options are unknown."""
    options: Obj = field(default_factory=dict, compare=False)
    """Its entry in that list."""

    @property
    def blocking(self) -> bool:
        """Whether a failed call leaves a pod Pending. A failed `prioritize` call is always ignored."""
        decides = self.options.get("filterVerb") or self.options.get("bindVerb")
        return self.index is None or (bool(decides) and not self.options.get("ignorable"))

    @property
    def managed_resources(self) -> tuple[str, ...]:
        return tuple(str(dig(item, "name")) for item in self.options.get("managedResources") or [])

    @property
    def timeout(self) -> float | None:
        """How many seconds the scheduler waits for a reply. None when that is unknown."""
        if self.index is None:
            return None
        written = self.options.get("httpTimeout")
        if isinstance(written, int):  # A Policy counts in nanoseconds.
            return written / 1e9 or _DEFAULT_TIMEOUT
        parts = _DURATION_PART.findall(str(written))
        return sum(float(number) * _SECONDS[unit] for number, unit in parts) or _DEFAULT_TIMEOUT

    def handles(self, pod_spec: Obj) -> bool:
        containers = [*pod_spec.get("containers", []), *pod_spec.get("initContainers", [])]
        asked = {
            name
            for c in containers
            for part in ("requests", "limits")
            for name in dig(c, "resources", part, default={})
        }
        return not self.managed_resources or not asked.isdisjoint(self.managed_resources)

    def error_on(self, pod: PendingPod) -> str | None:
        """The scheduler's own words on its failed call for this pod: Go's error, or `code 404`."""
        call = _failed_call(pod)
        if call is None or _address(call["url"]) != (self.host, self.port, self.tls):
            return None
        # Two extenders may share a port.
        return call["error"] if _folder(call["url"]).startswith(_folder(self.url)) else None


def _failed_call(pod: PendingPod) -> re.Match[str] | None:
    return next(filter(None, (pattern.match(pod.message) for pattern in _FAILED_CALLS)), None)


def _folder(url: str) -> str:
    return urlsplit(url).path.rstrip("/") + "/"


def _address(url: str) -> tuple[str, int, bool] | None:
    try:
        parts = urlsplit(url)
        tls = parts.scheme == "https"
        return (parts.hostname, parts.port or (443 if tls else 80), tls) if parts.hostname else None
    except ValueError:
        return None


def configured(file: File | None, data: Obj | None) -> list[Extender]:
    entries = dig(data, "extenders")
    found = []
    for index, entry in enumerate(entries if isinstance(entries, list) else []):
        url = str(dig(entry, "urlPrefix", default=""))
        if address := _address(url):
            found.append(Extender(url, *address, file, index, entry))
    return found


def from_errors(file: File | None, pods: list[PendingPod]) -> list[Extender]:
    urls = [call["url"] for call in filter(None, map(_failed_call, pods))]
    prefixes = dict.fromkeys(url.rpartition("/")[0] for url in urls if not _API_PATH.search(url))
    return [Extender(prefix, *address, file, None) for prefix in prefixes if (address := _address(prefix))]
