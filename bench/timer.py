"""Usage: timer.py OUTPUT COMMAND... Prints the command's seconds, peak memory in KiB and exit status.

This is a separate, small process, because a child's peak memory starts from its parent's.
"""

import os
import subprocess
import sys
import time
from pathlib import Path

with Path(sys.argv[1]).open("w") as output:
    started = time.monotonic()
    _, status, usage = os.wait4(subprocess.Popen(sys.argv[2:], stdout=output).pid, 0)
print(time.monotonic() - started, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
