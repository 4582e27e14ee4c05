"""Scores the audit on levels with planted faults: score_planted.py PROGRAM FIRST_SEED COUNT [FOLDER].

It fails unless at least 95% of the faults are found in the right place, and at most 2% of the sound
levels get a finding. The levels are kept in FOLDER if one is given.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import planted_levels


def audit(program, level, path):
    path.write_text(level.tmx())
    settings = [word for setting in level.settings for word in ("--set", setting)]
    done = subprocess.run([program, "audit", path, "--json", "--skip", "needs", "--budget", "1500000",
                           "-o", path.parent, *settings], stdout=subprocess.PIPE, check=False)
    findings = json.loads(done.stdout)["findings"]
    assert done.returncode == (1 if findings else 0), f"the status is {done.returncode}"
    return findings


def is_at(finding, fault):
    kind, (left, top, right, bottom) = fault
    return finding["kind"] == kind and left <= finding["x"] <= right and top <= finding["y"] <= bottom


def score(program, seeds, folder):
    missed = false_alarms = 0
    for seed in seeds:
        level = planted_levels.make(seed)
        findings = audit(program, level, folder / f"planted{seed}.tmx")
        others = [finding for finding in findings if not level.fault or not is_at(finding, level.fault)]
        is_missed = bool(level.fault) and len(others) == len(findings)
        missed += is_missed
        false_alarms += not level.fault and bool(others)
        if is_missed:
            print(f"seed {seed} {level.settings}: missed {level.fault}")
        for finding in others:
            print(f"seed {seed} {level.settings}: also {finding['kind']} at {finding['x']}, {finding['y']}")
    faulty = sum(seed % 2 for seed in seeds)
    sound = len(seeds) - faulty
    print(f"found {faulty - missed} of {faulty} faults; a finding in {false_alarms} of {sound} sound levels")
    return missed <= 0.05 * faulty and false_alarms <= 0.02 * sound


def main():
    program, first, count = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(sys.argv[4] if len(sys.argv) > 4 else temporary)
        folder.mkdir(parents=True, exist_ok=True)
        sys.exit(0 if score(program, range(first, first + count), folder) else 1)


main()
