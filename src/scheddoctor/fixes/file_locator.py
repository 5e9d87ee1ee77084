"""Finds the line that a finding is about, from what its first fix would edit."""

from collections.abc import Iterator

from scheddoctor.config.command_line import Flag, Word
from scheddoctor.config.file import File
from scheddoctor.findings import edits as e
from scheddoctor.findings.finding import Finding
from scheddoctor.findings.location import InFile
from scheddoctor.knowledge.facts import settings
from scheddoctor.kube.key_path import KeyPath
from scheddoctor.kube.objects import Ref
from scheddoctor.model.scheduler import Scheduler
from scheddoctor.parsing.documents import line_in
from scheddoctor.parsing.text import Location
from scheddoctor.sources.manifests.unit import Unit


class Locator:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit

    def of_finding(self, finding: Finding) -> Location | None:
        """None for a finding about something that is in no file."""
        subject = self._unit.entries.get(finding.subject)
        if subject is None or subject.origin is None:
            return None
        return next(filter(None, self._candidates(finding)), subject.origin)

    def in_object(self, ref: Ref, path: KeyPath) -> Location | None:
        entry = self._unit.entries.get(ref)
        return entry.document.at(*path) if entry and entry.document else None

    def in_file(self, file: File, path: KeyPath = (), line: int = 0) -> Location | None:
        if file.text is None:
            return self.in_object(file.configmap, ("data",)) if file.configmap else None
        entry = self._unit.entries.get(file.configmap) if file.configmap else None
        if entry and entry.document:
            # The text as written, since masking a secret may take lines away.
            text = entry.document.data["data"][file.path]
            return entry.document.within(("data", file.path), line or line_in(text, path))
        return Location(file.local, line or line_in(file.text, path)) if file.local else None

    def _candidates(self, finding: Finding) -> Iterator[Location | None]:
        """The best first."""
        if isinstance(finding.location, Location):
            yield finding.location
        edits = finding.fixes[0].edits if finding.fixes else ()
        yield from (self._of_edit(edit) for edit in edits)
        if isinstance(finding.location, Flag) and finding.scheduler:
            yield self._of_word(finding.scheduler, finding.location.words[0])
        if isinstance(finding.location, InFile):
            yield self.in_file(finding.location.file, finding.location.path, finding.location.line)

    def _of_edit(self, edit: e.Edit) -> Location | None:
        match edit:
            case e.RemoveFlag() | e.RenameFlag():
                return self._of_word(edit.scheduler, edit.flag.words[0])
            case e.SetFlag():
                flag = edit.scheduler.command.get(edit.name)
                return self._of_word(edit.scheduler, flag.words[0]) if flag else None
            case e.TidyFlags():
                return self._of_untidy_word(edit.scheduler)
            case e.SetBinary() if edit.scheduler.command.binary:
                return self._of_word(edit.scheduler, edit.scheduler.command.binary)
            case e.SetKey() | e.RenameKey() | e.RemoveKey():
                return self.in_file(edit.file, edit.path)
            case e.SetConfig():
                return self._of_setting(edit.scheduler, edit.key)
            case e.SetContainer():
                return self.in_object(edit.scheduler.ref, (*container_path(edit.scheduler), *edit.path))
            case e.Patch():
                return self.in_object(Ref.of(edit.obj), edit.path)
        return None

    def _of_setting(self, scheduler: Scheduler, key: str) -> Location | None:
        config = scheduler.config
        # A flag that was written for it is the place, whether it counts or is void.
        names = settings()[key].flags if key in settings() else ()
        flag = next(filter(None, map(scheduler.command.get, names)), None)
        if flag and (found := self._of_word(scheduler, flag.words[0])):
            return found
        return self.in_file(config.file, config.path_of(key)) if config.file else None

    def _of_untidy_word(self, scheduler: Scheduler) -> Location | None:
        meant = {word.text for flag in scheduler.command.flags for word in flag.words}
        binary = scheduler.command.binary
        meant |= {binary.text} if binary else set()
        odd = (Word(text, i) for i, text in enumerate(scheduler.container["argv"]) if text not in meant)
        return next((self._of_word(scheduler, word) for word in odd), None)

    def _of_word(self, scheduler: Scheduler, word: Word) -> Location | None:
        entry, argv = self._unit.entries[scheduler.ref], scheduler.container["argv"]
        index = word.element
        if scheduler.has_malformed_args and not word.span:  # Tidying has moved the words.
            name = word.text.lstrip("-").partition("=")[0]
            index = next((i for i, text in enumerate(argv) if text == word.text), None) or next(
                (i for i, text in enumerate(argv) if name in text), index
            )
        if entry.document is None:
            return entry.words.get(index)
        commands = len(scheduler.container.get("command", []))
        item = ("command", index) if index < commands else ("args", index - commands)
        path = (*container_path(scheduler), *item)
        if word.span and index < len(argv):
            return entry.document.within(path, argv[index].count("\n", 0, word.span[0]) + 1)
        return entry.document.at(*path)


def container_path(scheduler: Scheduler) -> KeyPath:
    workload = scheduler.workload
    return (*workload.spec_path, "containers", workload.pod_spec["containers"].index(scheduler.container))
