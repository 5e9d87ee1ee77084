"""A file that a scheduler reads, and where it is stored."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from scheddoctor.errors import BadInput
from scheddoctor.kube.objects import Obj, Ref, dig, parse_time
from scheddoctor.parsing.text import Malformed, Origin
from scheddoctor.parsing.values import values


@dataclass(frozen=True)
class File:
    storage: Literal["configmap", "api", "node", "image", "volume"]
    """`api` is a ConfigMap that the scheduler fetches itself, and `volume` any other kind of mount."""
    path: str
    """On the node for a node's file, the key for a ConfigMap's, else in the container."""
    configmap: Ref | None = None
    text: str | None = field(default=None, compare=False)
    """None when the API does not show it."""
    absent: bool = field(default=False, compare=False)
    """Proven not to exist."""
    configmap_object: Obj | None = field(default=None, compare=False)
    """The ConfigMap, if it exists and could be read."""
    local: str = field(default="", compare=False)
    """Where `lint` found a node's file on this machine."""
    directory: bool = field(default=False, compare=False)
    """A directory stands in its place, so it is also `absent`."""

    def __str__(self) -> str:
        if self.local:
            return self.local
        if self.configmap:
            return f"{self.configmap} ({self.path})"
        return f"{self.path} " + {"node": "on the node", "image": "in the image"}.get(
            self.storage, "in a volume"
        )

    @property
    def changed_at(self) -> datetime | None:
        """When the ConfigMap's data was last written, as far as the API server tracks that."""
        writes = dig(self.configmap_object, "metadata", "managedFields", default=[])
        times = [parse_time(each.get("time")) for each in writes if "f:data" in each.get("fieldsV1", {})]
        return max(filter(None, times), default=None)

    @property
    def syntax_error_line(self) -> int:
        """The line at which it stops parsing, or 0."""
        try:
            load_document(self.text or "")
        except ValueError as error:
            return error.where.line if isinstance(error, Malformed) else 0
        return 0

    def parse(self) -> tuple[Obj | None, str]:
        """Its content, or why it is not valid. Neither when it cannot be read."""
        if self.text is None:
            return None, ""
        try:
            data = load_document(self.text)
        except Malformed as error:
            return None, f"line {error.where.line}: {error.cause.removeprefix('not valid YAML: ')}"
        except ValueError:
            return None, ""  # Beyond this parser, which does not make it wrong for the scheduler's.
        return (data, "") if isinstance(data, dict) else (None, "it holds no settings")


def load_document(text: str) -> Any:
    """The first document, which is all that the scheduler reads."""
    try:
        return next((each for each in values(text, Origin(""), repeats=True) if each is not None), None)
    except Malformed:
        raise
    except BadInput as error:
        raise ValueError(error.message) from None  # A limit must not end the run.
