"""A pod waits for the rest of its gang to find room."""

from scheddoctor.api import Evidence, Obj, Ref, Rule, condition, dig
from scheddoctor_checks.lookups import Hold

GANG_WAITING_FOR_ROOM = Rule(
    "gang-waiting-for-room",
    """A pod waits for the rest of its gang to find room.

    The gang is placed as one, and another member, or one of YuniKorn's placeholders,
    has no node yet. This is `info`: the finding on that pod says what stops it.
    """,
)


def gang_has_no_room(gang: str, explanation: str, unplaced: Obj) -> Hold:
    said = dig(condition(unplaced, "PodScheduled"), "message", default="has no node")
    title = f"Pods wait for the rest of the gang {gang} to find room"
    return Hold(GANG_WAITING_FOR_ROOM, "info", title, explanation, [Evidence(str(Ref.of(unplaced)), said)])
