"""A gang has fewer pods than it needs."""

from scheddoctor.api import Rule

GANG_INCOMPLETE = Rule(
    "gang-incomplete",
    """A gang has fewer pods than it needs.

    Its scheduler places none of them until `minMember` exist, and often says nothing
    on the pods. It is `info` while a member is younger than `--pending-for`.

    Create the rest, or see why their controller does not. Lower `minMember` only if
    the job can work with fewer.
    """,
)
