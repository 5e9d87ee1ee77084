"""A decorator for reads of the cluster that a finding can do without."""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from scheddoctor.api import Unavailable

P = ParamSpec("P")
T = TypeVar("T")


def none_if_unavailable(function: Callable[P, T]) -> Callable[P, T | None]:
    """Make the function return None when something that it reads is unavailable.

    Use this where the read only adds detail, so that a failed call is still reported without it.
    """

    @wraps(function)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return function(*args, **kwargs)
        except Unavailable:
            return None

    return wrapper
