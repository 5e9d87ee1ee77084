"""Limits on attached files. Real files stay far below them, and a file that exceeds one ends the run."""

from dataclasses import dataclass

from scheddoctor.errors import BadInput


@dataclass(frozen=True)
class SizeLimit:
    maximum: int
    complaint: str
    """The words that follow the file's name in the error."""

    def enforce(self, file_name: str, amount: int) -> None:
        if amount > self.maximum:
            raise BadInput(
                f"{file_name} {self.complaint}, which is past the limit.",
                "Give --from only the files about the scheduler and the pods that wait.",
            )


UNPACKED_BYTES = SizeLimit(20 << 30, "unpacks to more than 20 GiB")
IN_MEMORY_BYTES = SizeLimit(512 << 20, "is more than 512 MiB to hold in memory")
FILE_COUNT = SizeLimit(500_000, "holds more than 500,000 files")
PACKING_DEPTH = SizeLimit(6, "is packed or compressed more than 6 times over")
