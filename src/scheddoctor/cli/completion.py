"""Provides shell completion for `scheddoctor` and for `kubectl scheddoctor`."""

import click
from click.shell_completion import BashComplete, CompletionItem, FishComplete, ShellComplete, ZshComplete

_SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}
_PROGRAM = "scheddoctor"
_COMPLETION_VARIABLE = "_SCHEDDOCTOR_COMPLETE"
# The last line of a reply to kubectl says whether the shell may offer file names.
_OFFER_FILES = ":0"
_OFFER_NO_FILES = ":4"


def complete_ids(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[CompletionItem]:
    """Completes finding ids and check names, including those of plugins."""
    from scheddoctor.engine.catalog import load_catalog

    catalog = load_catalog()
    # --only and --skip take several ids with commas between them, and only the last one is completed.
    earlier_ids = incomplete[: incomplete.rfind(",") + 1] if param.multiple else ""
    names = sorted({*catalog.rules, *(check.name for check in catalog.checks)})
    candidates = [earlier_ids + name for name in names]
    return [CompletionItem(candidate) for candidate in candidates if candidate.startswith(incomplete)]


@click.command()
@click.argument("shell", type=click.Choice(list(_SHELLS)))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print a script that sets up tab completion in your shell.

    It completes commands, options and finding ids. Add the line for your shell:

    \b
    In ~/.bashrc:                eval "$(scheddoctor completion bash)"
    In ~/.zshrc, after compinit: eval "$(scheddoctor completion zsh)"
    In fish's config.fish:       scheddoctor completion fish | source
    """
    click.echo(_SHELLS[shell](ctx.find_root().command, {}, _PROGRAM, _COMPLETION_VARIABLE).source())


def for_kubectl(command: click.Command, words: list[str]) -> str:
    """Returns what kubectl expects from `kubectl_complete-PLUGIN`, given the words up to the cursor."""
    *earlier_words, incomplete = words or [""]
    items = ShellComplete(command, {}, _PROGRAM, _COMPLETION_VARIABLE).get_completions(
        earlier_words, incomplete
    )
    offered = [item.value for item in items if item.type == "plain"]
    return "\n".join([*offered, _OFFER_NO_FILES if offered else _OFFER_FILES])
