"""Writes kubectl commands for the cluster that was diagnosed."""

import json
import shlex
from collections.abc import Sequence
from dataclasses import dataclass

from scheddoctor.fixes.shell import Multiline, Part, quote, words
from scheddoctor.fixes.yaml_edit import dump_readable
from scheddoctor.kube.objects import Obj, Ref

_LONGEST_ONE_LINE_PATCH = 90


@dataclass(frozen=True)
class Kubectl:
    flags: Sequence[str]
    """The flags that choose the cluster and the user."""

    def __call__(self, *arguments: str, namespace: str = "") -> list[str]:
        namespace_flag = ["-n", namespace] if namespace else []
        return words("kubectl", *self.flags, *namespace_flag, *arguments)

    def on(self, verb: str, ref: Ref, *arguments: str) -> list[str]:
        """Returns a command that acts on one object. The verb may be two words, such as `set image`."""
        return self(*verb.split(), kind_and_name(ref), *arguments, namespace=ref.namespace)


def kind_and_name(ref: Ref) -> str:
    """Returns the object as kubectl's argument, such as `deployment/web`."""
    return f"{ref.kind.lower()}/{ref.name}"


def patch_flag(patch: Obj | list[Obj]) -> Part:
    """Returns `-p` with a merge patch or a JSON patch. People get a long one on several lines."""
    one_line = f"-p {quote(json.dumps(patch, separators=(',', ':')))}"
    if len(one_line) <= _LONGEST_ONE_LINE_PATCH:
        return one_line
    if isinstance(patch, list):
        text = "[\n" + ",\n".join(f"  {json.dumps(operation)}" for operation in patch) + "\n]"
    else:
        text = f"\n{dump_readable(patch)}"
    return Multiline(one_line, f"-p {shlex.quote(text)}")
