"""The rules about queues that apply to every product."""

from scheddoctor_checks.queues.queue_missing import QUEUE_MISSING
from scheddoctor_checks.queues.queue_refuses_work import QUEUE_REFUSES_WORK
from scheddoctor_checks.queues.queue_stopped import QUEUE_STOPPED
from scheddoctor_checks.queues.request_exceeds_queue import REQUEST_EXCEEDS_QUEUE
from scheddoctor_checks.queues.waiting_in_queue import WAITING_IN_QUEUE

QUEUE_RULES = (WAITING_IN_QUEUE, QUEUE_MISSING, QUEUE_STOPPED, REQUEST_EXCEEDS_QUEUE, QUEUE_REFUSES_WORK)
