"""Validates a CronJob's schedule, so that a typo is found before half of the manifest is applied."""

import re

from scheddoctor.errors import BadInput

_MACRO = re.compile(r"@(yearly|annually|monthly|weekly|daily|midnight|hourly|every (\d+[hms])+)")
_RANGE = re.compile(r"(?:[*?]|(?P<first>\w+)(?:-(?P<last>\w+))?)(?:/0*[1-9]\d*)?", re.ASCII)
"""Matches one item of a field's list: `*`, `?`, `5` or `mon-fri`, with or without a step such as `/15`."""
_HINT = "Give the minute, hour, day, month and weekday in quotes, as in '*/15 * * * *', or use @hourly."


def _spellings(first: int, last: int, names: str = "") -> dict[str, int]:
    """Maps each way to write a field's value, such as `1`, `01` and `jan`, to that value."""
    numbers = {text: value for value in range(first, last + 1) for text in (str(value), f"{value:02}")}
    return numbers | {name: value for value, name in enumerate(names.split(), first)}


_FIELDS = {
    "minute (0-59)": _spellings(0, 59),
    "hour (0-23)": _spellings(0, 23),
    "day (1-31)": _spellings(1, 31),
    "month (1-12)": _spellings(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
    "weekday (0-6)": _spellings(0, 6, "sun mon tue wed thu fri sat"),
}


def check_schedule(schedule: str) -> None:
    """Raises `BadInput` unless the schedule is a cron expression or a macro such as `@hourly`."""
    if _MACRO.fullmatch(schedule):
        return
    fields = schedule.split()
    if len(fields) != len(_FIELDS):
        raise BadInput(f"--schedule {schedule!r} does not have five fields.", _HINT)
    for field, (description, spellings) in zip(fields, _FIELDS.items(), strict=True):
        if not all(_is_valid_range(item, spellings) for item in field.lower().split(",")):
            raise BadInput(f"In --schedule, {field!r} is not a valid {description}.", _HINT)


def _is_valid_range(text: str, spellings: dict[str, int]) -> bool:
    match = _RANGE.fullmatch(text)
    if match is None:
        return False
    if match["first"] is None:
        return True
    first = match["first"]
    last = match["last"] or first
    return first in spellings and last in spellings and spellings[first] <= spellings[last]
