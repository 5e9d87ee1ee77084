"""Watches every run of the built-in checks: it fails the test if one raises, and notes which rules fire.

The product survives a check that raises, and lists it as not checked, so a test could easily miss that.
This module does not import pytest, so that a test can also install it in a subprocess.
"""

import sys
from functools import wraps

from scheddoctor.engine import runner

_run_checks = runner.run_checks
fired_rules = set()
"""The ids of the findings that built-in checks have yielded in this process."""


class CheckCrashed(BaseException):
    """A built-in check raised. This is no `Exception`, so that no handler in the product catches it."""


def install():
    """Replaces `run_checks`, also in the modules that have already imported it by name."""
    for name, module in list(sys.modules.items()):
        if name.startswith("scheddoctor") and vars(module).get("run_checks") is _run_checks:
            module.run_checks = _monitored_run_checks


@wraps(_run_checks)
def _monitored_run_checks(checks, cluster):
    findings, exceptions = _run_checks(checks, cluster)
    # The tests of plugins crash checks of their own on purpose.
    built_in = [check for check in checks if check.run.__module__.split(".")[0] == "scheddoctor_checks"]
    for check in built_in:
        if check.name in exceptions:
            error = exceptions[check.name]
            raise CheckCrashed(f"the check {check.name} raised {error!r}") from error
    built_in_rules = {rule.id for check in built_in for rule in check.rules}
    fired_rules.update(finding.rule.id for finding in findings if finding.rule.id in built_in_rules)
    return findings, exceptions
