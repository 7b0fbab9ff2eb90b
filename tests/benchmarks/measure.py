"""Timing, and lines that show a figure beside its target."""

import statistics
import time


def median_ms(run, repeats=5):
    run()
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def report(what, value, unit, *, most=None, least=None, remark=""):
    is_met = value <= most if most is not None else least is None or value >= least
    target = f"at most {most:g}" if most is not None else f"at least {least:g}" if least is not None else ""
    print(f"{what:<52}{value:9.2f} {unit:<6}{target:<14}{'' if is_met else 'MISSED  '}{remark}", flush=True)
