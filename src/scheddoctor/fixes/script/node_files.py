"""Writes the commands that create or edit a file on a node."""

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.kubectl import patch_flag
from scheddoctor.fixes.masked_arguments import MaskedPatch
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.shell import Command, as_one_command, output_of, quote, words
from scheddoctor.kube.objects import Obj


def create_node_file(script: Script, path: str, text: str) -> None:
    # `set -C` makes the command fail if the file exists.
    script.node.fix.edits.append(Command([f"(set -C && cat >{quote(path)})"], stdin=text.rstrip()))
    script.node.undo.deletions.append(Command(words("rm", path)))


def fill_node_file(script: Script, path: str, text: str) -> None:
    """Writes into a file that exists, unless it is no longer empty."""
    file = quote(path)
    message = quote(f"{path} is not empty")
    guard = f"{{ test ! -s {file} || {{ echo {message}; false; }}; }}"
    script.node.fix.edits.append(Command([guard, "&&", f"cat >{file}"], stdin=text.rstrip()))
    script.node.undo.edits.append(Command(words("truncate", "-s", "0", path)))


def patch_node_file(
    script: Script, draft: Draft, file: str, name: str, patch: Obj | list[Obj] | MaskedPatch
) -> None:
    """`file` is already quoted for bash. `name` is for its backup."""
    patch_type = "merge" if isinstance(patch, dict) else "json"
    kubectl = [
        "kubectl",
        "patch",
        "--local",
        f"-f {file}",
        "-o yaml",
        f"--type={patch_type}",
        patch.flag() if isinstance(patch, MaskedPatch) else patch_flag(patch),
    ]
    backup = _new_backup(draft, name)
    steps = [Command(output_of(kubectl, prefix="patched="))]
    if isinstance(patch, MaskedPatch):  # An empty patch is how kubectl reads a file without a cluster.
        read = ["kubectl", "patch", "--local", f"-f {file}", "--type=json", "-p '[]'"]
        steps[:0] = patch.reads(lambda output: [*read, output])
    if patch_type == "merge":  # It tests no old value, and a second run would replace the backup.
        message = "{ echo 'the file already has this change'; false; }"
        steps.append(Command(['{ test "$patched" !=', f'"$(cat {file})"', "||", f"{message}; }}"]))
    steps += [
        Command(["cp --backup=numbered", file, backup]),
        # Writing into the file keeps its permissions, and a container that mounts it sees the new text.
        Command([f"printf '%s\\n' \"$patched\" >{file}"]),
    ]
    # A program that went on after a failed patch would empty the file, so these are one command.
    script.node.fix.edits.append(as_one_command(steps))
    script.node.undo.edits.append(Command(["cp", backup, file]))
    script.notes.append("kubectl drops comments from a file that it patches. The backup keeps them.")


def _new_backup(draft: Draft, name: str) -> str:
    """Each fix has a backup of its own. It is outside manifests/, where the kubelet would start it."""
    draft.after.backups.append(name)
    number = draft.after.backups.count(name)
    return quote(f"/etc/kubernetes/{name}.backup" + ("" if number == 1 else f"-{number}"))
