#!/usr/bin/env python3
"""Measures every speed figure of docs/performance.md in one run, on an otherwise idle machine.

Usage: scripts/benchmark.py [solve] [peer] [scaling] [latency]      (default: all four)

It needs g++, a JDK and GNU time. It installs `stressed` under target/ unless STRESSED names it,
and builds sharkfuzz unless SHARKFUZZ names it.
"""

import json
import os
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "crates/sharkfuzz/tests/programs"
SHARKFUZZ = os.environ.get("SHARKFUZZ", str(ROOT / "target/release/sharkfuzz"))
CORES = len(os.sched_getaffinity(0))

Word = str | int | Path


def run(*command: Word, expect: int = 0) -> str:
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if done.returncode != expect:
        sys.exit(f"{shlex.join(done.args)} exited with {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def seconds(action: Callable[..., object], *arguments: object, repeats: int = 3) -> float:
    """The median of several runs."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        action(*arguments)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def show(what: str, figure: str, target: str, detail: str) -> None:
    print(f"{what:<44}{figure:>8}  {target:<12}{detail}", flush=True)


def solve() -> None:
    count = 20_000
    for profile in ("uniform", "mixed"):
        grids = run(SHARKFUZZ, "gen", "--seed", 1, "--size", 20, "--count", count, "--profile", profile)
        Path("grids").write_text(grids)
        slow, fast = (
            seconds(run, SHARKFUZZ, "solve", "--many", "grids", "--solver", solver)
            for solver in ("inline", "bitboard")
        )
        detail = f"{fast / count * 1e6:.1f} against {slow / count * 1e6:.0f} µs a grid"
        show(f"bitboard / inline, {profile} 20x20", f"{slow / fast:.0f}x", ">= 50x", detail)


def script(name: str, text: str) -> str:
    Path(name).write_text(text)
    Path(name).chmod(0o755)
    return f"./{name}"


def peer_rate(stressed: str, solution: str, tools: str, cases: int) -> float:
    """`stressed` at its best: alone, or one copy for each core."""
    command = [stressed, "--no-progress", "-s", f"./generator{tools}", "-c", f"./right{tools}", solution]

    def at_once(copies: int) -> None:
        share = ["-n", str(cases // copies)]
        running = [subprocess.Popen(command + share, stdout=subprocess.DEVNULL) for _ in range(copies)]
        if any(copy.wait() for copy in running):
            sys.exit(f"stressed found fault with {solution}")

    return max(cases / seconds(at_once, copies, repeats=1) for copies in (1, CORES))


def peer() -> None:
    stressed = os.environ.get("STRESSED", str(ROOT / "target/peer/bin/stressed"))
    if not Path(stressed).exists():
        run("cargo", "install", "stressed", "--version", "1.1.2", "--root", ROOT / "target/peer")
    for source in (PROGRAMS / "right.cpp", ROOT / "scripts/generator.cpp"):
        run("g++", "-O2", "-std=gnu++17", source, "-o", source.stem)
        run("g++", "-O2", "-std=gnu++17", "-static", source, "-o", f"{source.stem}-static")
    Path("Main.java").write_text((PROGRAMS / "right.java").read_text())
    run("javac", "Main.java")
    python = script("python", f"#!{sys.executable}\n" + (PROGRAMS / "right.py").read_text())
    java = script("java", "#!/bin/sh\nexec java -Xss512m -XX:+UseSerialGC Main\n")
    for label, source_name, solution, tools, theirs, ours, target in (
        ("C++", "right.cpp", "./right", "", 3000, 50_000, ">= 12x"),
        ("C++, its three programs static", "right.cpp", "./right-static", "-static", 4000, 50_000, ""),
        ("Python", "right.py", python, "", 600, 10_000, ">= 12x"),
        ("Java", "right.java", java, "", 160, 10_000, ">= 30x"),
    ):
        check = (SHARKFUZZ, "check", PROGRAMS / source_name, "--no-stored", "--size", "2..6", "--cases")
        run(*check, 1)
        own_rate = ours / seconds(run, *check, ours)
        their_rate = peer_rate(stressed, solution, tools, theirs)
        detail = f"{own_rate:.0f} against {their_rate:.0f} cases/s"
        show(f"sharkfuzz / stressed, {label}", f"{own_rate / their_rate:.1f}x", target, detail)


def scaling() -> None:
    cases = 10_000
    check = (SHARKFUZZ, "check", "--seed", 1, "--no-stored", "--cases")
    one, two = (seconds(run, *check, 2 * cases, "-j", jobs) for jobs in (1, 2))
    detail = f"{2 * cases / two:.0f} against {2 * cases / one:.0f} cases/s"
    show("two threads / one, four solvers", f"{one / two:.2f}x", ">= 1.8x", detail)

    def measure(count: int) -> tuple[float, float]:
        elapsed = seconds(run, "time", "-f", "%M", "-o", "peak", *check, count)
        return elapsed, int(Path("peak").read_text()) / 1024

    (few, small), (many, large) = measure(cases), measure(10 * cases)
    show("ten times the cases: time", f"{many / few:.1f}x", "<= 11x", f"{many:.1f} against {few:.2f} s")
    show(
        "ten times the cases: memory",
        f"{large / small:.2f}x",
        "1x, < 50 MB",
        f"{large:.1f} against {small:.1f} MB",
    )


def diagnose(program: Path, cause: str) -> None:
    with tempfile.TemporaryDirectory() as corpus:
        report = json.loads(run(SHARKFUZZ, "check", program, "--json", "--corpus", corpus, expect=1))
    if [found["id"] for found in report["results"][0]["causes"]] != [cause]:
        sys.exit(f"{program} was not diagnosed as {cause}")


def latency() -> None:
    right = (PROGRAMS / "right.cpp").read_text()
    Path("left.cpp").write_text(
        right.replace("tie(d, r, c) < tie(best, top, left)", "tie(d, r) < tie(best, top)")
    )
    programs = [(PROGRAMS / "minus_one.py", "unreachable-minus-one"), (Path("left.cpp"), "queue-order-left")]
    post = ROOT.parent / "shared/posts/python_post_before_fix.py"
    if post.exists():
        programs.append((post, "unreachable-minus-one"))
    for program, cause in programs:
        diagnose(program, cause)
        elapsed = seconds(diagnose, program, cause, repeats=5)
        show(f"minimal and named, {program.name}", f"{elapsed:.2f} s", "< 1 s", cause)


def main() -> None:
    parts = {part.__name__: part for part in (solve, peer, scaling, latency)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    if "SHARKFUZZ" not in os.environ:
        run("cargo", "build", "--release", "--manifest-path", ROOT / "Cargo.toml")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name in chosen:
            parts[name]()


if __name__ == "__main__":
    main()
