"""Writes the commands that create or edit a file on a node."""

from scheddoctor.fixes.draft import Draft
from scheddoctor.fixes.kubectl import patch_flag
from scheddoctor.fixes.script.builder import Script
from scheddoctor.fixes.shell import Command, Multiline, chained, output_of, quote, words
from scheddoctor.kube.objects import Obj


def create_node_file(script: Script, path: str, text: str) -> None:
    # `set -C` makes the command fail if the file exists.
    script.node.fix.edits.append(Command([f"(set -C && cat >{quote(path)})"], stdin=text.rstrip()))
    script.node.undo.deletions.append(Command(words("rm", path)))


def patch_node_file(script: Script, draft: Draft, file: str, name: str, patch: Obj | list[Obj]) -> None:
    """`file` is already quoted for bash. `name` is for its backup."""
    patch_type = "json" if isinstance(patch, list) else "merge"
    kubectl = [
        "kubectl",
        "patch",
        "--local",
        f"-f {file}",
        "-o yaml",
        f"--type={patch_type}",
        patch_flag(patch),
    ]
    backup = _new_backup(draft, name)
    steps = [Command(output_of(kubectl, prefix="patched="))]
    if patch_type == "merge":  # It tests no old value, and a second run would replace the backup.
        message = "{ echo 'the file already has this change'; false; }"
        steps.append(Command(['{ test "$patched" !=', f'"$(cat {file})"', "||", f"{message}; }}"]))
    steps += [
        Command(["cp --backup=numbered", file, backup]),
        # Writing into the file keeps its permissions, and a container that mounts it sees the new text.
        Command([f"printf '%s\\n' \"$patched\" >{file}"]),
    ]
    # A program that went on after a failed patch would empty the file, so these are one command.
    one_line = " && ".join(step.one_line for step in steps)
    script.node.fix.edits.append(Command([Multiline(one_line, chained(steps))]))
    script.node.undo.edits.append(Command(["cp", backup, file]))
    script.notes.append("kubectl drops comments from a file that it patches. The backup keeps them.")


def _new_backup(draft: Draft, name: str) -> str:
    """Each fix has a backup of its own. It is outside manifests/, where the kubelet would start it."""
    draft.after.backups.append(name)
    number = draft.after.backups.count(name)
    return quote(f"/etc/kubernetes/{name}.backup" + ("" if number == 1 else f"-{number}"))
