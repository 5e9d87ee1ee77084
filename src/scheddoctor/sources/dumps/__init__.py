"""Reads what people attach to a ticket: dumps, support bundles and loose files. See docs/tickets.md."""

import io
import tarfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from scheddoctor.errors import BadInput
from scheddoctor.evidence.queries import Field
from scheddoctor.sources.bundle import archive
from scheddoctor.sources.dumps.archives import DAMAGE, Contents, Member, cause, list_contents
from scheddoctor.sources.dumps.layouts import read_layouts
from scheddoctor.sources.dumps.limits import TEXT_BYTES, require
from scheddoctor.sources.dumps.log_owner import place_logs
from scheddoctor.sources.dumps.loose import read_loose
from scheddoctor.sources.dumps.source import DumpSource
from scheddoctor.sources.dumps.store import Store

__all__ = ["DumpSource", "read"]


def read(paths: Sequence[Path], fields: frozenset[Field] = frozenset()) -> archive.Bundle | DumpSource:
    """Our own bundle, however it was wrapped, or else all that the files hold together."""
    store = Store(fields)
    for path in dict.fromkeys(paths):
        with ExitStack() as stack:
            contents = list_contents(path, stack)
            for name, reason in contents.damaged.items():
                store.damaged(name, reason)
            for member in read_layouts(_without_bundles(contents, store), store, intact=not contents.damaged):
                with store.batch(), store.reading(member.name):
                    read_loose(member, store, named=len(contents.members) == 1)
    store.drop_what_is_gone()
    place_logs(store)
    holds_evidence = bool(store.objects or store.whole or store.unplaced)
    if len(store.bundles) + holds_evidence > 1:
        raise BadInput(
            f"{next(iter(store.bundles))} is a scheddoctor bundle, and cannot be mixed with more evidence.",
            "Give --from that file alone.",
        )
    for name, data in store.bundles.items():
        return archive.unpack(data, name)
    if not holds_evidence:
        given = ", ".join(map(str, paths))
        for each in store.problems[:1]:
            raise BadInput(f"Nothing in {given} can be diagnosed: {each['reason']}.", each["remedy"])
        raise BadInput(
            f"Nothing in {given} can be diagnosed: it is empty, damaged, or not a bundle, a dump, "
            "kubectl's YAML or JSON, a pod's description or a scheduler's log.",
            "Ask for the output of `kubectl cluster-info dump -A`.",
        )
    return DumpSource(store)


def _without_bundles(contents: Contents, store: Store) -> list[Member]:
    names = {member.name for member in contents.members}
    homes = [name.rpartition("/")[0] for name in sorted(names) if name.endswith("/evidence.json")]
    homes = [home for home in homes if names & {f"{home}/manifest.json", f"{home}/report.json"}]
    for home in homes:
        own = [
            member for member in contents.members if member.folder == home and member.name.endswith(".json")
        ]
        require(home, sum(member.size for member in own), TEXT_BYTES)
        try:
            if home in contents.damaged:  # Half of a bundle would replay as another report.
                raise EOFError
            store.bundles[home] = _repack(own)
        except DAMAGE as error:
            raise BadInput(f"{home} is {cause(error)}.", "Ask for it again.") from error
    return [member for member in contents.members if member.folder not in homes]


def _repack(members: list[Member]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for member in members:
            header = tarfile.TarInfo(member.name.rpartition("/")[2])
            header.size = member.size
            with member.open() as file:
                archive.addfile(header, file)
    return packed.getvalue()
