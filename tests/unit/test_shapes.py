"""The validator of object shapes, which `lint` and dumps share."""

import pytest

from scheddoctor.kube.shapes import ShapeProblem, Violation, find_manifest_problem, find_served_problem

CONTAINER = ("spec", "containers", 0)


def pod(name="web", **container):
    return {
        "metadata": {"name": name},
        "spec": {"containers": [{"name": "main", "image": "web"} | container]},
    }


def manifest_problem(obj):
    return find_manifest_problem("Pod", obj, lambda _path, text: text == "rejected")


def test_unknown_keys_and_nulls_are_accepted():
    obj = pod(futureField=7, args=None)
    assert (manifest_problem(obj), find_served_problem("Pod", obj)) == (None, None)


@pytest.mark.parametrize(
    ("obj", "expected"),
    [
        (pod(args="--v=2"), ShapeProblem(Violation.WRONG_TYPE, (*CONTAINER, "args"), list)),
        (pod(args=["--v", 2, 3]), ShapeProblem(Violation.WRONG_TYPE, (*CONTAINER, "args", 1), str)),
        (pod(env=[{"value": "a"}]), ShapeProblem(Violation.MISSING, (*CONTAINER, "env", 0, "name"), str)),
    ],
)
def test_the_first_problem_is_returned_with_its_path(obj, expected):
    assert manifest_problem(obj) == find_served_problem("Pod", obj) == expected


@pytest.mark.parametrize(
    ("obj", "violation", "path"),
    [
        (pod(image=None), Violation.MISSING, (*CONTAINER, "image")),
        (pod() | {"spec": {"containers": []}}, Violation.MISSING, ("spec", "containers")),
        (pod(name="--all"), Violation.REJECTED_STRING, ("metadata", "name")),
    ],
)
def test_a_served_object_is_held_to_more_than_a_manifest(obj, violation, path):
    problem = find_served_problem("Pod", obj)
    assert (problem.violation, problem.path) == (violation, path)
    assert manifest_problem(obj) is None


def test_a_custom_resource_needs_only_valid_metadata():
    assert find_served_problem(None, pod(args=7)) is None
    assert find_served_problem(None, {"spec": {}}).path == ("metadata",)


def test_the_filter_sees_only_the_strings_that_the_shape_lists():
    assert manifest_problem(pod(image="rejected")).path == (*CONTAINER, "image")
    assert manifest_problem(pod(futureField="rejected")) is None
