"""large_stack.py BYTES PROGRAM runs a Python program on a thread, whose stack can be larger than the main one's.

The user's own Python runs this, and it may be an old one.
"""

import os
import runpy
import sys
import threading

size, program = int(sys.argv[1]), sys.argv[2]
sys.argv, sys.path[0] = [program], os.path.dirname(program)  # noqa: PTH120
raised = []


def run():
    try:
        runpy.run_path(program, run_name="__main__")
    except BaseException as error:
        raised.append(error)


threading.stack_size(size - 2**16)  # Windows takes only less than 256 MB
thread = threading.Thread(target=run)
thread.start()
thread.join()
if raised:
    raise raised[0]
