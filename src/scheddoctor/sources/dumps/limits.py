"""Limits that real bundles stay far below. Past one, the run is refused."""

from typing import NamedTuple

from scheddoctor.errors import BadInput


class SizeLimit(NamedTuple):
    most: int
    words: str


TOTAL_BYTES = SizeLimit(20 << 30, "unpacks to more than 20 GiB")
TEXT_BYTES = SizeLimit(512 << 20, "is more than 512 MiB to hold in memory")
MEMBERS = SizeLimit(500_000, "holds more than 500,000 files")
WRAPPINGS = SizeLimit(6, "is packed or compressed more than 6 times over")


def require(name: str, amount: int, limit: SizeLimit) -> None:
    if amount > limit.most:
        raise BadInput(
            f"{name} {limit.words}, which is past the limit.",
            "Give --from only the files about the scheduler and the pods that wait.",
        )
