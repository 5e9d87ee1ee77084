"""Says how many pods a fix places, and what it does to the pods that run."""

from collections.abc import Iterator

from scheddoctor.api import Placement, count


def describe_placement(placement: Placement, *, where: str = "", moves_pods: bool = False) -> Iterator[str]:
    """Yields the sentences. `where` names the nodes that the pod fits, in case there is only one pod."""
    about = "" if placement.is_exact and not placement.unexamined_nodes else "about "
    yield _placed(placement, where)
    if placement.unexamined_nodes:
        yield f"scheddoctor did not examine {count(placement.unexamined_nodes, 'node')} that might hold more."
    left = f"{about}{count(placement.pending_after, 'pod')} pending"
    if placement.stalls:
        unless = "Unless they do, the" if placement.unexamined_nodes else "The"
        yield f"{unless} rollout then stalls{f', with {left}' if placement.pending_after else ''}."
    elif placement.pending_after != placement.pending - placement.placed:
        yield f"Other pods then find no room, which leaves {left}."
    if placement.restarted:
        moving = ", which may move to other nodes" if moves_pods else ""
        restarted = count(placement.restarted, "healthy pod")
        yield f"It restarts {about if placement.stalls else ''}{restarted}{moving}."


def _placed(placement: Placement, where: str) -> str:
    placed, pending = placement.placed, placement.pending
    if pending == placed == 1:
        return f"The pod then {'fits' if placement.is_exact else 'probably fits'}{where and ' '}{where}."
    if placed == pending and placement.is_exact:
        return f"This places {'both' if pending == 2 else f'all {pending}'} pending pods."
    if pending == 1:
        return "This alone may not be enough for the pod."
    if not placement.is_exact:
        return f"This places about {placed} of the {pending} pending pods."
    number = f"at least {placed}" if placement.unexamined_nodes else placed or "none"
    return f"This places {number} of the {pending} pending pods."
