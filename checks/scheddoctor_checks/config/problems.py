"""What the checks of flags, config and plugins share: a fault, whom to believe about it, and its finding."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from scheddoctor.api import (
    Cluster,
    Edit,
    Evidence,
    File,
    Finding,
    Fix,
    InFile,
    KeyPath,
    Manual,
    RemoveKey,
    Rule,
    Scheduler,
    SetKey,
    Stage,
    dig,
    dotted,
)
from scheddoctor_checks.common_fixes import restore_default_scheduler

# A line may match several signatures. It belongs to the first of these.
_SIGNATURES = ("lock-type", "flag-value", "plugin-unknown", "plugin-set", "plugin-args", "config-invalid")
_MOST_TOLD = 8


@dataclass(frozen=True)
class ConfigProblem:
    text: str
    clue: str
    """A word that the scheduler's own error has, if this is what it died of."""
    edits: Sequence[Edit] = ()
    """None where the right edit is not evident."""
    advice: str = ""


@dataclass(frozen=True)
class StartupError:
    problem: str
    evidence: Evidence


def startup_errors(scheduler: Scheduler, signature: str) -> list[StartupError]:
    earlier = _SIGNATURES[: _SIGNATURES.index(signature)]
    # klog prints an error of several lines below its `err=<`, where it looks like no last word.
    last = [line.message for each in scheduler.failing if each.failure for line in each.failure.last_lines()]
    find = scheduler.logged if any(message.endswith("=<") for message in last) else scheduler.logged_at_exit
    taken = {hit.line for other in earlier for _, hit in find(other)}
    hits = [(log, hit) for log, hit in find(signature) if hit.line not in taken]
    return [StartupError(hit["problem"], Evidence.of_log(log, hit)) for log, hit in hits]


def can_judge(scheduler: Scheduler) -> bool:
    """Whether our data speaks for it. A fork may carry upstream's name, so a run that got through wins."""
    if not scheduler.release.known or not scheduler.is_kube_scheduler:
        return False
    return bool(scheduler.instances_with_old_config) or not (
        scheduler.has_started or scheduler.logged("config-accepted")
    )


def suspect(scheduler: Scheduler) -> bool:
    """Whether what upstream would refuse is worth naming. A fork may take it, so that has to be failing."""
    return scheduler.is_kube_scheduler and (scheduler.release.known or bool(scheduler.failing))


def believed(
    scheduler: Scheduler, faults: Iterable[ConfigProblem], refused: Sequence[StartupError]
) -> list[ConfigProblem]:
    """All of them for upstream's image. For any other, those that its log bears out, or the log's words."""
    said = " ".join(refusal.evidence.text for refusal in refused).lower()
    trusted = can_judge(scheduler)
    kept = [fault for fault in faults if trusted or (said and fault.clue.lower() in said)]
    return kept or [
        ConfigProblem(refusal.problem, "") for refusal in refused[:1] if scheduler.is_kube_scheduler
    ]


def change(scheduler: Scheduler, path: KeyPath, value: Any) -> list[Edit]:
    """Sets a path of the config's data, or removes it for None."""
    file, written = scheduler.config.file, scheduler.config.as_written(path)
    if file is None:
        return []
    return [RemoveKey(scheduler, file, written) if value is None else SetKey(scheduler, file, written, value)]


def fault_at(path: KeyPath, problem: str, edits: Sequence[Edit] = (), clue: str = "") -> ConfigProblem:
    key = next(step for step in reversed(path) if isinstance(step, str))
    return ConfigProblem(f"{dotted(path)} {problem}", clue or key, edits)


def entries(data: Any, *path: str | int) -> Iterator[tuple[KeyPath, dict[str, Any]]]:
    """The mappings in the list at a path, each with its own path."""
    listed = dig(data, *path)
    for index, entry in enumerate(listed if isinstance(listed, list) else []):
        if isinstance(entry, dict):
            yield (*path, index), entry


def profiles(scheduler: Scheduler) -> list[KeyPath]:
    """Where the config has its plugins: v1alpha1 is one profile itself."""
    config = scheduler.config
    if "profiles" not in scheduler.release.config_keys(config.schema_version):
        return [()]
    return [path for path, _ in entries(config.data, "profiles")]


def report(
    rule: Rule,
    scheduler: Scheduler,
    cluster: Cluster,
    cause: str,
    faults: Sequence[ConfigProblem],
    refused: Sequence[StartupError],
    where: object,
    other_fixes: Sequence[Fix] = (),
) -> Finding:
    fatal = not scheduler.has_started
    told = [f"{fault.text}. {fault.advice}".strip() for fault in faults[:_MOST_TOLD]]
    # Later items of a list go first, so that the earlier ones keep their index.
    edits = [edit for fault in reversed(faults) for edit in fault.edits]
    if not all(fault.edits for fault in faults):
        open_ones = "; ".join(fault.text for fault in faults if not fault.edits)
        edits.append(Manual(f"In {where}, put this right: {open_ones}."))
    return rule.finding(
        scheduler,
        blocks=Stage.START if fatal else None,
        confidence="confirmed" if all(fault.clue for fault in faults) else "likely",
        title=f"{scheduler.name} {'cannot start' if fatal else 'will not start again'}: {cause}",
        explanation=f"It rejects {where}: {' '.join(told)}",
        evidence=[refusal.evidence for refusal in refused[:1]],
        location=InFile(where, line=where.syntax_error_line) if isinstance(where, File) else None,
        fixes=[
            Fix(f"Correct {where}.", *edits),
            *other_fixes,
            *(restore_default_scheduler(scheduler, cluster) if fatal else []),
        ],
    )
