"""Finds scheddoctor's own bundles among the attached files, whether they are packed or unpacked."""

import io
import tarfile

from scheddoctor.errors import BadInput
from scheddoctor.sources.dumps.archives import READ_ERRORS, Contents, Member, describe_read_error
from scheddoctor.sources.dumps.limits import IN_MEMORY_BYTES
from scheddoctor.sources.dumps.store import Store


def extract_bundles(contents: Contents, store: Store) -> list[Member]:
    """Adds each bundle to the store as a tar, and returns the members that belong to no bundle."""
    folders = _bundle_folders(contents.members)
    for folder in folders:
        store.bundles[folder] = _read_bundle(folder, contents)
    return [member for member in contents.members if member.folder not in folders]


def _bundle_folders(members: list[Member]) -> list[str]:
    names = {member.name for member in members}
    with_evidence = [name.rpartition("/")[0] for name in sorted(names) if name.endswith("/evidence.json")]
    return [
        folder for folder in with_evidence if names & {f"{folder}/manifest.json", f"{folder}/report.json"}
    ]


def _read_bundle(folder: str, contents: Contents) -> bytes:
    members = [
        member for member in contents.members if member.folder == folder and member.name.endswith(".json")
    ]
    IN_MEMORY_BYTES.enforce(folder, sum(member.size for member in members))
    try:
        if folder in contents.damaged:  # Part of a bundle would replay as a different report.
            raise EOFError
        return _as_tar(members)
    except READ_ERRORS as error:
        message = f"{folder} is {describe_read_error(error)}."
        raise BadInput(message, "Ask for a new copy of the bundle.") from error


def _as_tar(members: list[Member]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as tar:
        for member in members:
            header = tarfile.TarInfo(member.base_name)
            header.size = member.size
            with member.open() as file:
                tar.addfile(header, file)
    return buffer.getvalue()
