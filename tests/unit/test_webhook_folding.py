"""A routing webhook that is down also makes pod creation fail, which must not be a second finding."""

from scheddoctor.api import Ref
from scheddoctor.engine.ranking import fold_and_rank
from tests.support.running import catalog


def finding_about(webhook, rule_id):
    subject = Ref("MutatingWebhookConfiguration", "", webhook)
    return catalog().rules[rule_id].finding(subject, severity="critical", title=webhook, explanation="")


def test_a_routing_webhook_that_is_down_absorbs_only_its_own_failures():
    findings = [
        finding_about("hami", "routing-webhook-down"),
        finding_about("hami", "pod-webhook-failing"),
        finding_about("mesh", "pod-webhook-failing"),
    ]
    assert [(finding.rule.id, finding.title) for finding in fold_and_rank(findings)] == [
        ("routing-webhook-down", "hami"),
        ("pod-webhook-failing", "mesh"),
    ]
