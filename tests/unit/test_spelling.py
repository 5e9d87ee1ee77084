"""Which served scheduler name, if any, a misspelt one was meant to be."""

import pytest

from scheddoctor.text.spelling import nearest_scheduler_name

SERVED_NAMES = [
    "default-scheduler",
    "batch-scheduler",
    "volcano",
    "cpu-scheduler",
    "scheduler-a",
    "spark-v1",
    "my-scheduler",
]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("defualt-scheduler", "default-scheduler"),
        ("default-schedular", "default-scheduler"),
        ("default", "default-scheduler"),
        ("kube-scheduler", "default-scheduler"),
        ("Batch_Scheduler", "batch-scheduler"),
        ("batchscheduler", "batch-scheduler"),
        ("my-sheduler", "my-scheduler"),
        ("myscheduler", "my-scheduler"),
        ("volcano-scheduler", "volcano"),
        ("vulcano", "volcano"),
        ("gpu-scheduler", None),
        ("scheduler-b", None),
        ("spark-v2", None),
        ("custom-scheduler", None),
        ("batch-scheduler-2", None),
        ("scheduler", None),
        ("!", None),
    ],
)
def test_a_typo_is_distinguished_from_another_name(written, meant):
    assert nearest_scheduler_name(written, SERVED_NAMES) == meant
