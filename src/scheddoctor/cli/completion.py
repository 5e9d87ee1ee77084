"""Shell completion, for `scheddoctor` and for `kubectl scheddoctor`."""

import click
from click.shell_completion import BashComplete, CompletionItem, FishComplete, ShellComplete, ZshComplete

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}
_PROGRAM = ("scheddoctor", "_SCHEDDOCTOR_COMPLETE")
# The last line of a reply to kubectl says whether the shell may offer file names.
_FILES, _NO_FILES = ":0", ":4"


def complete_ids(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    """Findings and checks, plugins' too. An option takes several, with commas between them."""
    from scheddoctor.engine.catalog import load_catalog

    catalog = load_catalog()
    before = incomplete[: incomplete.rfind(",") + 1] if param.multiple else ""
    names = sorted({*catalog.rules, *(check.name for check in catalog.checks)})
    return [CompletionItem(before + name) for name in names if (before + name).startswith(incomplete)]


@click.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands and ids.

    \b
    In ~/.bashrc:                eval "$(scheddoctor completion bash)"
    In ~/.zshrc, after compinit: eval "$(scheddoctor completion zsh)"
    In fish's config.fish:       scheddoctor completion fish | source
    """
    click.echo(_SHELLS[shell](ctx.find_root().command, {}, *_PROGRAM).source())


def for_kubectl(command: click.Command, words: list[str]) -> str:
    """What kubectl expects of `kubectl_complete-PLUGIN`, given the words up to the cursor."""
    *before, incomplete = words or [""]
    items = ShellComplete(command, {}, *_PROGRAM).get_completions(before, incomplete)
    offered = [item.value for item in items if item.type == "plain"]
    return "\n".join([*offered, _NO_FILES if offered else _FILES])
