"""Finds the Kubernetes release that a scheduler image is built from."""

from scheddoctor.config.release import Release
from scheddoctor.knowledge import releases
from scheddoctor.knowledge.products import product_of
from scheddoctor.model.logs import Log


def tag_of(image: str) -> str:
    return image.partition("@")[0].rpartition("/")[2].partition(":")[2]


def release_of(image: str, logs: list[Log], cluster_minor: int | None) -> Release:
    product = product_of(image)
    logged = next((int(hit["minor"]) for log in logs for hit in log.find("version")), None)
    minor = logged or (product.release_of(tag_of(image)) if product else None)
    return Release(minor or cluster_minor or releases.NEWEST, bool(minor), bool(product and product.stock))
