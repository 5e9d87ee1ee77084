"""Dynamic resource allocation, as far as the claims' status shows."""

from collections.abc import Iterator

from scheddoctor.evidence.objects import Obj, Ref, dig
from scheddoctor.model.fit.answer import Wants
from scheddoctor.model.fit.bar import Bar, Case, Distance, everywhere
from scheddoctor.model.fit.matching import matching, spell_terms
from scheddoctor.model.fit.reading import each, ending, name_of, word
from scheddoctor.model.fit.words import slip_for

_CLAIM, _CLASS, _PLUGIN = "ResourceClaim", "DeviceClass", "DynamicResources"


def _claims(case: Case) -> Iterator[tuple[str, str]]:
    """Each a claim's name, or none and the template that it is yet to be made from."""
    made = {
        word(s, "name"): word(s, "resourceClaimName")
        for s in each(case.pod, "status", "resourceClaimStatuses")
    }
    for entry in each(case.spec, "resourceClaims"):
        source = entry.get("source") or entry  # As it was up to 1.30.
        name = word(source, "resourceClaimName") or made.get(word(entry, "name"))
        if name != "":  # A status with no name says that no claim was needed.
            yield name or "", word(source, "resourceClaimTemplateName")


def wants(case: Case) -> Iterator[Wants]:
    for name, _ in _claims(case):
        if name:
            yield Wants(named=[Ref(_CLAIM, case.ref.namespace, name)], kinds=[(_CLASS, "")])


def _refusal(message: str, title: str, step: str) -> Bar:
    return everywhere(_PLUGIN, "devices", message, title, step)


def bars(case: Case) -> Iterator[Bar]:
    for name, template in _claims(case):
        claim = case.index.get(_CLAIM, name, case.ref.namespace)
        if not name:
            title = f"no ResourceClaim has been made for it from the template {template}"
            yield _refusal(
                case.say("devices_not_made"),
                title,
                f"See that the ResourceClaimTemplate {template} exists in {case.ref.namespace}",
            )
        elif not case.can_read(_CLAIM):
            continue
        elif not claim or ending(claim):
            message = case.say("devices_ending" if claim else "devices_missing", name=name)
            title = f"its ResourceClaim {name} {'is being deleted' if claim else 'does not exist'}"
            yield _refusal(
                message,
                title,
                f"Create the ResourceClaim {name}{' again' if claim else ''} in {case.ref.namespace}",
            )
        elif dig(claim, "status", "allocation") is not None:
            yield _allocated(case, name, dig(claim, "status", "allocation", "nodeSelector"))
        else:
            case.unevaluated.append(
                f"Whether a node has free devices for the ResourceClaim {name} was not evaluated."
            )
            yield from _classes(case, claim)


def _allocated(case: Case, name: str, where: object) -> Bar:
    spelt = spell_terms(where)
    return Bar(
        _PLUGIN,
        "devices",
        case.say("devices_elsewhere"),
        ~matching(case.nodes, where),
        Distance.OUT_OF_REACH,
        f"{name} needs {spelt}",
        lambda scope: scope.but(f"lacks {spelt}, where the devices of its claim {name} are"),
        step=f"Stop the pods that use the ResourceClaim {name}, so that it is allocated anew",
        origin=f"Its ResourceClaim {name} is already allocated, which ties it to {spelt}.",
    )


def _classes(case: Case, claim: Obj) -> Iterator[Bar]:
    for request in each(claim, "spec", "devices", "requests"):
        options = {
            f"{word(request, 'name')}/{word(one, 'name')}": one for one in each(request, "firstAvailable")
        }
        for label, option in (options or {word(request, "name"): request.get("exactly") or request}).items():
            wanted = word(option, "deviceClassName")
            if wanted and case.can_read(_CLASS) and not case.index.get(_CLASS, wanted):
                meant = slip_for(wanted, map(name_of, case.index.listed(_CLASS)))
                yield _refusal(
                    case.say("devices_class", request=label, name=wanted),
                    f"its claim {name_of(claim)} asks for the DeviceClass {wanted}, which does not exist"
                    + (f", though {meant} does" if meant else ""),
                    f"Create the claim again with {meant}"
                    if meant
                    else f"Install the driver that provides {wanted}",
                )
