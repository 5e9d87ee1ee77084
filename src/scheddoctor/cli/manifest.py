"""The `manifest` command. It prints the Job to stdout, and notes to stderr."""

from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from scheddoctor.cli.options import diagnose_options
from scheddoctor.errors import BadInput

if TYPE_CHECKING:
    from scheddoctor.engine.catalog import Catalog

# The other options of `diagnose` name a file, which a pod cannot keep, or a credential, which a manifest
# must not hold.
_ALLOWED_IN_JOB = {
    *("target", "namespace", "all_namespaces", "pending_for", "target_minor", "only", "skip"),
    *("output", "fail_on", "bundle_in_log", "anonymize"),
    *("timeout", "no_probe", "no_port_forward"),
}


@click.command()
@click.argument("diagnose_args", nargs=-1, metavar="[-- DIAGNOSE OPTIONS]")
@click.option("--image", required=True, metavar="IMAGE", help="Where you pushed the Dockerfile's image.")
@click.option(
    "-n", "--namespace", default="default", show_default=True, metavar="NAME", help="Where the Job runs."
)
@click.option("--name", default="scheddoctor", show_default=True, metavar="NAME", help="Of the objects.")
@click.option("--node", metavar="NAME", help="Bind the pod to this node, for when the scheduler is dead.")
@click.option("--schedule", metavar="CRON", help="Print a CronJob, such as for '*/15 * * * *'.")
@click.option("--port-forward", is_flag=True, help="Grant port-forwards, to probe sidecar extenders.")
@click.option("--bundle-in-log", is_flag=True, help="Add the evidence to the log, for diagnose --from.")
def manifest(
    diagnose_args: tuple[str, ...], port_forward: bool, bundle_in_log: bool, **job_options: Any
) -> None:
    """Print a Job that diagnoses from inside the cluster.

    With its ServiceAccount and read-only rights. Pipe it to `kubectl apply -f -`. The report is the
    Job's log. To run it again, delete the Job and apply it again.

    If the scheduler may be dead, give --node: the pod then needs no scheduler, but still that node's
    kubelet and pod network, and the Job controller.
    """
    from scheddoctor.engine.catalog import load_catalog
    from scheddoctor.job import manifest, rbac

    options = _parse_diagnose_args(diagnose_args)
    if port_forward and (options["no_probe"] or options.get("no_port_forward")):
        raise BadInput("--port-forward grants a right that the options after -- forbid.", "Give one of them.")
    flags = []
    if not port_forward:
        flags.append("--no-port-forward")
    if bundle_in_log:
        flags.append("--bundle-in-log")
    job = manifest.Job(arguments=(*flags, *diagnose_args), timeout=options["timeout"], **job_options)
    catalog = load_catalog()
    catalog.select(options["only"], options["skip"])  # An unknown id fails here, and not later in the Job.
    click.echo(manifest.manifest(job, rbac.rules(catalog.checks, port_forward=port_forward)), nl=False)
    _warn_of_missing_permissions(catalog)


def _warn_of_missing_permissions(catalog: "Catalog") -> None:
    from scheddoctor.job import rbac

    for name, error in catalog.broken.items():
        click.echo(f"The plugin {name} did not load, so it gets no rights: {error!r}", err=True)
    for check in catalog.checks:
        for kind in check.reads:
            if not rbac.is_grantable(kind):
                click.echo(f"The check {check.name} reads {kind.resource!r}: never granted.", err=True)


@click.command()
@click.argument("target", required=False)
@diagnose_options
def _diagnose_parser() -> None:
    """This command has the parameters of `diagnose`, in order to parse them. It is never run."""


def _parse_diagnose_args(arguments: tuple[str, ...]) -> dict[str, Any]:
    """Parses the arguments after `--` as `diagnose` would, and rejects those that a Job cannot use."""
    try:
        context = _diagnose_parser.make_context("diagnose", list(arguments), help_option_names=[])
    except click.UsageError as error:
        hint = "`scheddoctor diagnose --help` lists what may follow --."
        raise BadInput(error.format_message(), hint) from error
    for option in _diagnose_parser.params:
        was_given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if was_given and option.name not in _ALLOWED_IN_JOB:
            raise BadInput(
                f"A Job cannot take {option.opts[-1]}.",
                "It connects as its ServiceAccount and keeps no files. For a bundle, give --bundle-in-log.",
            )
    return context.params
