"""Checks a CronJob's schedule, so that a slip is found before half of the manifest is applied."""

import re

from scheddoctor.errors import BadInput

_MACRO = re.compile(r"@(yearly|annually|monthly|weekly|daily|midnight|hourly|every (\d+[hms])+)")
_RANGE = re.compile(r"(?:[*?]|(\w+)(?:-(\w+))?)(?:/0*[1-9]\d*)?", re.ASCII)
_HINT = "Give minute, hour, day, month and weekday in quotes, such as '*/15 * * * *', or @hourly."


def _values(first: int, last: int, names: str = "") -> dict[str, int]:
    numbers = {text: value for value in range(first, last + 1) for text in (str(value), f"{value:02}")}
    return numbers | {name: value for value, name in enumerate(names.split(), first)}


_FIELDS = {
    "minute (0-59)": _values(0, 59),
    "hour (0-23)": _values(0, 23),
    "day (1-31)": _values(1, 31),
    "month (1-12)": _values(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    "weekday (0-6)": _values(0, 6, "sun mon tue wed thu fri sat"),
}


def check_schedule(schedule: str) -> None:
    if _MACRO.fullmatch(schedule):
        return
    fields = schedule.split()
    if len(fields) != len(_FIELDS):
        raise BadInput(f"--schedule {schedule!r} does not have five fields.", _HINT)
    for field, (what, values) in zip(fields, _FIELDS.items(), strict=True):
        if not all(_is_range(part, values) for part in field.lower().split(",")):
            raise BadInput(f"In --schedule, {field!r} is not a valid {what}.", _HINT)


def _is_range(text: str, values: dict[str, int]) -> bool:
    match = _RANGE.fullmatch(text)
    ends = [values.get(end, -1) for end in match.groups() if end] if match else [-1]
    return -1 not in ends and ends == sorted(ends)
