"""The amounts that a person would write in a request."""

from collections.abc import Iterator

from scheddoctor.fit.resources.requests import is_huge_pages, parse_amount
from scheddoctor.fit.wording import is_in_bytes

_MI, _GI = 1 << 20, 1 << 30
# Each row has the smallest amount that is rounded to a multiple of the step, and that step.
_CPU_STEPS = ((8000, 1000), (2000, 500), (1000, 250), (500, 100), (100, 50), (0, 10))
_BYTE_STEPS = (
    (32 * _GI, 4 * _GI),
    (4 * _GI, _GI),
    (_GI, 512 * _MI),
    (256 * _MI, 128 * _MI),
    (32 * _MI, 16 * _MI),
)
_COUNT_STEPS = ((10_000, 1000), (1000, 100), (100, 10))


def smallest_unit(resource: str) -> int:
    """Returns what every new request is a multiple of: one huge page, 10m of CPU, 1Mi, or one device."""
    if is_huge_pages(resource):
        return parse_amount(resource, resource.partition("-")[2]) or 1
    if resource == "cpu":
        return 10
    return _MI if is_in_bytes(resource) else 1


def rounded_down(resource: str, amount: int) -> Iterator[int]:
    """Yields amounts that are at most this one, from the roundest to the nearest."""
    steps = _CPU_STEPS if resource == "cpu" else _BYTE_STEPS if is_in_bytes(resource) else _COUNT_STEPS
    unit = smallest_unit(resource)
    for step in (*(step for least, step in steps if amount >= least and step % unit == 0), unit):
        yield amount - amount % step
