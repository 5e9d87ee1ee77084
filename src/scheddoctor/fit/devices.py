"""Dynamic resource allocation, as far as the claims' status shows."""

from collections.abc import Iterator

from scheddoctor.fit.answer import Wants
from scheddoctor.fit.bar import Distance, FilterFailure, FitContext, everywhere
from scheddoctor.fit.matching import matching, spell_terms
from scheddoctor.fit.words import typo_for
from scheddoctor.kube.fields import get_list, get_str, is_terminating, name_of
from scheddoctor.kube.objects import Obj, Ref, dig

_CLAIM, _CLASS, _PLUGIN = "ResourceClaim", "DeviceClass", "DynamicResources"


def _claims(case: FitContext) -> Iterator[tuple[str, str]]:
    """Each a claim's name, or none and the template that it is yet to be made from."""
    made = {
        get_str(s, "name"): get_str(s, "resourceClaimName")
        for s in get_list(case.pod, "status", "resourceClaimStatuses")
    }
    for entry in get_list(case.spec, "resourceClaims"):
        source = entry.get("source") or entry  # As it was up to 1.30.
        name = get_str(source, "resourceClaimName") or made.get(get_str(entry, "name"))
        if name != "":  # A status with no name says that no claim was needed.
            yield name or "", get_str(source, "resourceClaimTemplateName")


def wants(case: FitContext) -> Iterator[Wants]:
    for name, _ in _claims(case):
        if name:
            yield Wants(named=[Ref(_CLAIM, case.ref.namespace, name)], kinds=[(_CLASS, "")])


def _refusal(message: str, title: str, step: str) -> FilterFailure:
    return everywhere(_PLUGIN, "devices", message, title, step)


def bars(case: FitContext) -> Iterator[FilterFailure]:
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
        elif not claim or is_terminating(claim):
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


def _allocated(case: FitContext, name: str, where: object) -> FilterFailure:
    spelt = spell_terms(where)
    return FilterFailure(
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


def _classes(case: FitContext, claim: Obj) -> Iterator[FilterFailure]:
    for request in get_list(claim, "spec", "devices", "requests"):
        options = {
            f"{get_str(request, 'name')}/{get_str(one, 'name')}": one
            for one in get_list(request, "firstAvailable")
        }
        for label, option in (
            options or {get_str(request, "name"): request.get("exactly") or request}
        ).items():
            wanted = get_str(option, "deviceClassName")
            if wanted and case.can_read(_CLASS) and not case.index.get(_CLASS, wanted):
                meant = typo_for(wanted, map(name_of, case.index.listed(_CLASS)))
                yield _refusal(
                    case.say("devices_class", request=label, name=wanted),
                    f"its claim {name_of(claim)} asks for the DeviceClass {wanted}, which does not exist"
                    + (f", though {meant} does" if meant else ""),
                    f"Create the claim again with {meant}"
                    if meant
                    else f"Install the driver that provides {wanted}",
                )
