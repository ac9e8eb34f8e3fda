#!/usr/bin/env python3
"""Measures how often a planted fault's line is among the suspects, and how often it is fixed.

Usage: scripts/planted-faults.py [--slowdown FACTOR] [--recheck CASES] [PATTERN]
       scripts/planted-faults.py --sample
       scripts/planted-faults.py --beside BINARY

Each file of scripts/faults holds a problem's spec and a right program in each language, in which
`«right»‹wrong›` marks a place for a fault. One fault is planted at a time. PATTERN keeps only
the faults whose names, such as `maze-python-2`, it matches. Each fix is then checked again with
another seed, on 100,000 CASES unless another number is given.

On a busy machine, FACTOR lengthens the time for explaining. A result then counts only if the whole
command took no more CPU time than two idle cores have in the usual 10 seconds.

--sample is for CI. It plants every sixth fault, gives each all the time that it takes, and fails if
too few are found or fixed, or if a fix is refuted.

--beside times the plain command on every third fault, by turns with another binary such as the last
release, and gives the median of each language.

It needs Python 3.11 and all five toolchains. SHARKFUZZ names the binary, if not the release build.
"""

import argparse
import json
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import tomllib

ROOT = Path(__file__).resolve().parent.parent
SHARKFUZZ = os.environ.get("SHARKFUZZ", str(ROOT / "target/release/sharkfuzz"))
FILES = {"c": "a.c", "cpp": "a.cpp", "python": "a.py", "java": "Main.java", "javascript": "a.js"}
PLACE = re.compile("«([^»]*)»‹([^›]*)›")
BUDGET = 10
CORES = 2
SEARCH = 10_000
SAMPLE_STRIDE = 6
TIMED_STRIDE = 3
SAMPLE_RECHECK = 3_000
# No search in the sample comes near its budget then, so the machine's speed decides nothing.
SAMPLE_SLOWDOWN = 30
SAMPLE_FLOOR = {"line": 15, "fix": 14}


class Fault(NamedTuple):
    name: str
    language: str
    spec: str
    reference: str
    source: str
    lines: set[int]


def unmarked(marked: str) -> str:
    return PLACE.sub(r"\1", marked)


def faults() -> Iterator[Fault]:
    for path in sorted((ROOT / "scripts/faults").glob("*.toml")):
        problem = tomllib.loads(path.read_text(encoding="utf-8"))
        for language in FILES:
            marked = problem[language]
            for number, place in enumerate(PLACE.finditer(marked), 1):
                source = unmarked(marked[: place.start()]) + place[2] + unmarked(marked[place.end() :])
                line = marked.count("\n", 0, place.start()) + 1
                # A statement that is missing has no line, so either neighbour will do.
                lines = {line} if source.split("\n")[line - 1].strip() else {line - 1, line + 1}
                name = f"{path.stem}-{language}-{number}"
                yield Fault(name, language, problem["spec"], unmarked(problem["c"]), source, lines)


def check(folder: Path, fault: Fault, *words: object) -> tuple[Any, float]:
    """The result, and the CPU time that it took."""
    command = [SHARKFUZZ, "check", "--json", "--spec", fault.spec, "--reference", "reference.c", *words]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run([str(word) for word in command], cwd=folder, stdout=subprocess.PIPE, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return json.loads(done.stdout)["results"][0], seconds


def measure(fault: Fault, slowdown: float, recheck: int, most_cpu: float) -> list[str]:
    """Which of `caught`, `line`, `fix` and `refuted` hold."""
    with tempfile.TemporaryDirectory() as name:
        folder, file = Path(name), FILES[fault.language]
        (folder / "reference.c").write_text(fault.reference)
        (folder / file).write_text(fault.source)
        budget = ["--explain-time", BUDGET * slowdown, "--save-fixed", f"fixed/{file}"]
        result, seconds = check(folder, fault, file, "--seed", 1, "--cases", SEARCH, *budget)
        suspects = [suspect["line"] for suspect in result.get("suspects", [])]
        marks = ["caught"] if result["verdict"] not in ("AC", "UNSURE", "CE") else []
        if seconds <= most_cpu:
            marks += ["line"] if fault.lines & set(suspects) else []
            marks += ["fix"] if result.get("fixes") else []
        if result.get("fixes"):
            longer = ["--seed", 2, "--cases", recheck, "--explain-time", 0]
            again, _ = check(folder, fault, f"fixed/{file}", *longer)
            marks += ["refuted"] if again["verdict"] not in ("AC", "UNSURE") else []
        place = f"{sorted(fault.lines)} in {suspects}"
        print(f"{fault.name:<24}{result['verdict']:<4}{seconds:5.1f} s  {place:<26}", *marks, flush=True)
        return marks


def check_sample() -> None:
    sample = list(faults())[::SAMPLE_STRIDE]
    count = Counter(
        mark for fault in sample for mark in measure(fault, SAMPLE_SLOWDOWN, SAMPLE_RECHECK, math.inf)
    )
    print(f"Of {len(sample)} faults: {dict(count)}")
    if count["refuted"] or any(count[mark] < least for mark, least in SAMPLE_FLOOR.items()):
        sys.exit(f"The floor is {SAMPLE_FLOOR}, with no fix refuted.")


def seconds_to_the_end(binary: str, fault: Fault) -> float:
    with tempfile.TemporaryDirectory() as name:
        folder, file = Path(name), FILES[fault.language]
        (folder / "reference.c").write_text(fault.reference)
        # A source that is new to the cache, as a user's is.
        comment = "#" if fault.language == "python" else "//"
        (folder / file).write_text(f"{fault.source}\n{comment} {folder.name}\n")
        command = [binary, "check", file, "--spec", fault.spec, "--reference", "reference.c", "--seed", "1"]
        began = time.monotonic()
        subprocess.run(command, cwd=folder, capture_output=True, check=False)
        return time.monotonic() - began


def time_beside(other: str) -> None:
    for language in FILES:
        timed = [fault for fault in faults() if fault.language == language][::TIMED_STRIDE]
        pairs = [[seconds_to_the_end(binary, fault) for binary in (SHARKFUZZ, other)] for fault in timed]
        ours, theirs = (median(times) for times in zip(*pairs, strict=True))
        print(f"{language:<12}{ours:5.1f} s against{theirs:5.1f} s: {ours / theirs:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--slowdown", type=float, default=1)
    parser.add_argument("--recheck", type=int, default=100_000)
    parser.add_argument("--sample", action="store_true")
    parser.add_argument("--beside", type=os.path.abspath)
    parser.add_argument("pattern", nargs="?", default="")
    options = parser.parse_args()
    if options.sample:
        return check_sample()
    if options.beside:
        return time_beside(options.beside)
    counts = {language: Counter[str]() for language in FILES}
    for fault in faults():
        if re.search(options.pattern, fault.name):
            counts[fault.language].update(measure(fault, options.slowdown, options.recheck, BUDGET * CORES))
    for language, count in counts.items():
        marks = (f"{mark} {count[mark]}" for mark in ("caught", "line", "fix", "refuted"))
        print(f"{language:<12}", ", ".join(marks))


if __name__ == "__main__":
    main()
