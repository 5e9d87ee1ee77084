"""Declares the commands. Each imports the rest of the product only when it runs, so `--help` is instant."""

import gc
import os
import signal
import sys
import time
from typing import Any

import click

from scheddoctor import __version__
from scheddoctor.cli.completion import complete_ids, completion, for_kubectl
from scheddoctor.cli.manifest import manifest
from scheddoctor.cli.options import diagnose_options, lint_options, schedulers_options, target_version
from scheddoctor.connection import cleanup
from scheddoctor.errors import BadInput, Fatal


class _ErrorHandlingGroup(click.Group):
    """Turns the errors that a command may raise into a message and an exit status."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Fatal as error:
            from scheddoctor.text.escaping import printable_text
            from scheddoctor.text.scrub import scrub

            click.echo(printable_text(scrub(f"Error: {error.message}\n{error.hint}".rstrip())), err=True)
            ctx.exit(error.exit_status)
        except BrokenPipeError:
            if os.name != "posix":
                raise
            cleanup.exit_by_signal(
                signal.SIGPIPE
            )  # click would exit with 1, which means that there are findings.


@click.group(
    cls=_ErrorHandlingGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="scheddoctor", message="%(prog)s %(version)s")
def cli() -> None:
    """Finds out why Kubernetes pods are not scheduled, and prints the fix."""


@cli.command()
@click.argument("target", required=False, metavar="[POD | KIND/NAME]")
@diagnose_options
def diagnose(**params: Any) -> None:
    """Print why pods are not scheduled, with fixes.

    Reads the whole cluster and changes nothing. -n or a target narrows the pods, never the search for
    their scheduler.

    Exit status: 0 nothing at or above --fail-on, 1 findings, 2 wrong usage or unreadable input,
    3 could not diagnose.
    """
    from scheddoctor.cli.diagnose import run

    sys.exit(run(params))


@cli.command()
@schedulers_options
def schedulers(**params: Any) -> None:
    """List the schedulers, and how each is doing.

    For each: the names that it serves, its version, config, Lease and extenders, and its waiting pods.

    Exit status: 0 listed, whatever their health; 2 wrong usage or unreadable input; 3 could not read
    the cluster.
    """
    from scheddoctor.cli.schedulers import run

    sys.exit(run(params))


@cli.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lint_options
def lint(**params: Any) -> None:
    """Check manifests and configs, with no cluster.

    PATH is a file, a folder, or - for the output of helm template or kustomize. On a control-plane
    node, give /etc/kubernetes/manifests, or the config.yaml or unit file of k3s or RKE2.

    Exit status: 0 nothing at or above --fail-on, 1 findings, 2 wrong usage or unreadable input.
    """
    from scheddoctor.cli.lint import run

    sys.exit(run(params))


@cli.command()
@click.argument("file")
@target_version("The release to write it for.", required=True)
def migrate(file: str, target_minor: int) -> None:
    """Rewrite a Policy or an older config for a release.

    The new KubeSchedulerConfiguration goes to stdout. What has no equivalent is named on stderr.
    """
    from scheddoctor.cli.migrate import run

    sys.exit(run(file, target_minor))


@cli.command()
def checks() -> None:
    """List the checks and their findings."""
    from scheddoctor.engine.catalog import load_catalog
    from scheddoctor.render.pages import check_list

    catalog = load_catalog()
    click.echo(check_list(catalog))
    for name, error in catalog.broken.items():
        click.echo(f"The plugin {name} did not load: {error!r}", err=True)


@cli.command()
@click.argument("finding_id", metavar="ID", shell_complete=complete_ids)
def explain(finding_id: str) -> None:
    """Show what a finding means, and how to fix it."""
    from scheddoctor.engine.catalog import load_catalog
    from scheddoctor.render.pages import rule_page

    rules = load_catalog().named(finding_id)
    click.echo("\n\n".join(f"{click.style(rule.id, bold=True)}\n\n{rule_page(rule)}" for rule in rules))


cli.add_command(manifest)
cli.add_command(completion)


def main(program_name: str | None = None) -> None:
    started = time.monotonic()
    # Garbage collection is made rare: large lists create many objects and no cycles, and a run is short.
    gc.set_threshold(100_000)
    _clean_up_on_signals()
    try:
        try:
            cli(prog_name=program_name, obj=started, color=False if os.environ.get("NO_COLOR") else None)
        finally:
            cleanup.run_pending()  # Another thread may still wait on a credential plugin.
    except OSError as error:  # The error of any other file is handled where it is opened, so this is stdout.
        click.echo(f"Error: Cannot write the output: {error.strerror}.", err=True)
        os._exit(BadInput.exit_status)  # A normal exit would try to flush stdout again.


def _clean_up_on_signals() -> None:
    signal.signal(signal.SIGINT, cleanup.exit_by_signal)
    for signal_number in (
        signal.SIGTERM,
        getattr(signal, "SIGHUP", signal.SIGTERM),
    ):  # Windows has no SIGHUP.
        if signal.getsignal(signal_number) != signal.SIG_IGN:  # An ignored signal stays so, as under nohup.
            signal.signal(signal_number, cleanup.exit_by_signal)


def kubectl_plugin() -> None:
    """The entry point of `kubectl-scheddoctor`."""
    main("kubectl scheddoctor")


def kubectl_complete() -> None:
    """The entry point of `kubectl_complete-scheddoctor`, which kubectl calls for shell completion."""
    click.echo(for_kubectl(cli, sys.argv[1:]))
