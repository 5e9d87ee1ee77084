"""The commands. They import the rest of the product only when run, so that `--help` is instant."""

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


class _Commands(click.Group):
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
            cleanup.die_of(signal.SIGPIPE)  # click would exit with 1, which means findings.


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="scheddoctor", message="%(prog)s %(version)s")
def cli() -> None:
    """Finds out why Kubernetes pods are not scheduled, and prints the fix."""


@cli.command()
@click.argument("target", required=False, metavar="[POD | KIND/NAME]")
@diagnose_options
def diagnose(**options: Any) -> None:
    """Print why pods are not scheduled, with fixes.

    Reads the whole cluster and changes nothing. -n or a target narrows the pods, never the search for
    their scheduler.

    Exit status: 0 nothing at or above --fail-on, 1 findings, 2 wrong usage or unreadable input,
    3 could not diagnose.
    """
    from scheddoctor.cli.diagnose import run

    sys.exit(run(**options))


@cli.command()
@schedulers_options
def schedulers(**options: Any) -> None:
    """List the schedulers, and how each is doing.

    For each: the names that it serves, its version, config, Lease and extenders, and its waiting pods.

    Exit status: 0 listed, whatever their health; 2 wrong usage or unreadable input; 3 could not read
    the cluster.
    """
    from scheddoctor.cli.schedulers import run

    sys.exit(run(**options))


@cli.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@lint_options
def lint(**options: Any) -> None:
    """Check manifests and configs, with no cluster.

    PATH is a file, a folder, or - for the output of helm template or kustomize. On a control-plane
    node, give /etc/kubernetes/manifests, or the config.yaml or unit file of k3s or RKE2.

    Exit status: 0 nothing at or above --fail-on, 1 findings, 2 wrong usage or unreadable input.
    """
    from scheddoctor.cli.lint import run

    sys.exit(run(**options))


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


def main(name: str | None = None) -> None:
    started = time.monotonic()
    gc.set_threshold(100_000)  # Large lists make many objects and no cycles, and a run is short.
    signal.signal(signal.SIGINT, cleanup.die_of)
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        if signal.getsignal(number) != signal.SIG_IGN:  # As under nohup.
            signal.signal(number, cleanup.die_of)
    try:
        try:
            cli(prog_name=name, obj=started, color=False if os.environ.get("NO_COLOR") else None)
        finally:
            cleanup.sweep()  # Another thread may still wait on a credential plugin.
    except OSError as error:  # Files that we open are reported where we open them, so this is stdout.
        click.echo(f"Error: Cannot write the output: {error.strerror}.", err=True)
        os._exit(BadInput.exit_status)  # A normal exit would try to write it again.


def kubectl_plugin() -> None:
    main("kubectl scheddoctor")


def kubectl_complete() -> None:
    click.echo(for_kubectl(cli, sys.argv[1:]))
