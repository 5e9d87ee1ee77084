"""The conventions that let a reader find their way: where things are, and how large a function may be."""

import ast
import re
from collections import Counter
from functools import cache

from scheddoctor.engine.catalog import load_catalog
from tests.support.paths import REPOSITORY

PACKAGE = REPOSITORY / "src" / "scheddoctor"
CHECKS = REPOSITORY / "checks" / "scheddoctor_checks"
MAX_BRANCHES = 20


@cache
def modules():
    paths = [*PACKAGE.rglob("*.py"), *CHECKS.rglob("*.py")]
    return {path: ast.parse(path.read_text()) for path in sorted(paths)}


def rules_defined_in(module):
    calls = (node.value for node in module.body if isinstance(node, ast.Assign))
    return [call.args[0].value for call in calls if ast.unparse(call).startswith("Rule(")]


def test_each_finding_is_in_a_file_named_after_its_id():
    files = {rule: path for path, module in modules().items() for rule in rules_defined_in(module)}
    assert files.keys() == load_catalog().rules.keys()
    assert [rule for rule, path in files.items() if path.stem != rule.replace("-", "_")] == []
    assert {path.parent.parent for path in files.values()} == {CHECKS}


def count_branches(function):
    """ruff's C90 does not count `and`, `or`, conditional expressions or comprehensions. This does."""
    branches = 1
    for node in ast.walk(function):
        if isinstance(node, ast.If | ast.IfExp | ast.For | ast.While | ast.ExceptHandler | ast.match_case):
            branches += 1
        elif isinstance(node, ast.BoolOp):
            branches += len(node.values) - 1
        elif isinstance(node, ast.comprehension):
            branches += 1 + len(node.ifs)
    return branches


def test_no_function_has_too_many_branches():
    too_dense = [
        f"{path.name}: {node.name}"
        for path, module in modules().items()
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef) and count_branches(node) > MAX_BRANCHES
    ]
    assert too_dense == []


def test_a_public_class_name_means_one_thing():
    classes = (
        node for module in modules().values() for node in module.body if isinstance(node, ast.ClassDef)
    )
    counts = Counter(node.name for node in classes if not node.name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []


def test_the_architecture_page_matches_the_tree():
    page = (REPOSITORY / "docs" / "architecture.md").read_text()
    named = set(re.findall(r"`([\w/]+(?:/|\.py|\.yaml))`", page))
    roots = (REPOSITORY, PACKAGE, CHECKS)
    assert [name for name in named if not any((root / name).exists() for root in roots)] == []
    folders = {f"{path.parent.name}/" for root in (PACKAGE, CHECKS) for path in root.glob("*/__init__.py")}
    assert folders - named == set()


def bounds_in(function):
    """Yields the named constants by which the function shortens a sequence."""
    for node in ast.walk(function):
        is_islice = isinstance(node, ast.Call) and ast.unparse(node.func) == "islice"
        for part in node.args[1:] if is_islice else [node] if isinstance(node, ast.Slice) else []:
            yield from re.findall(r"\b_?[A-Z][A-Z_]+\b", ast.unparse(part))


def test_no_function_that_can_read_drops_items_silently():
    """Use `cluster.at_most`. If the limit is only on what is printed, let its name say so."""
    only_for_printing = re.compile("SHOWN|NAMED|DESCRIBED|EXPLAINED|QUOTED|EXAMPLES|EVIDENCE|LENGTH")
    handled_by_its_user = {
        "_MAX_EXAMINED_NODES",  # It is recorded if it leaves an answer open.
        "_MAX_NAMESPACES",  # These reads only add proof that a scheduler works.
        "MAX_EDITED_WORKLOADS",  # The other workloads are counted, and the fix says that it leaves them.
        "MAX_OTHER_PODS",  # Beyond it, the count is said to be approximate.
    }
    silent = [
        f"{path.name}: {bound}"
        for path, module in modules().items()
        for function in ast.walk(module)
        if isinstance(function, ast.FunctionDef)
        and any(
            isinstance(node, ast.Name) and node.id in ("cluster", "reader") for node in ast.walk(function)
        )
        for bound in bounds_in(function)
        if not only_for_printing.search(bound) and bound not in handled_by_its_user
    ]
    assert silent == []
