"""The fork server: each case runs in a copy of an interpreter that has compiled the program."""

import atexit
import os
import sys

import serving

# A program with one of these may leave a buffer that only the interpreter's own end would flush.
BUFFERS = {"open", "fdopen", "io", "codecs", "tempfile", "ctypes", "eval", "exec", "__import__"}
# These take far longer to import than a case takes to run, and importing them early changes nothing.
# `sympy` is not among them, since every child would draw the same random numbers from it.
LIBRARIES = {"atcoder", "more_itertools", "networkx", "numpy", "scipy", "sortedcontainers"}


def import_libraries(program: serving.Program) -> None:
    wanted = program.imports & LIBRARIES
    for name in sorted(name for name in program.names if name.partition(".")[0] in wanted):
        try:
            __import__(name)
        except Exception:  # noqa: BLE001, S112
            continue  # The program will meet the same error, if it gets that far.
    # Unlike `random`, this does not reseed itself in a child.
    if "numpy.random" in sys.modules:
        os.register_at_fork(after_in_child=sys.modules["numpy.random"].seed)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> "list[str]":
    """Returns only in a child, with the arguments of a batch's first case."""
    for request in serving.requests():
        arguments, _ = next(serving.cases(serving.read_batch(request)))
        child = os.fork()
        if child == 0:
            os.closerange(serving.REQUESTS, serving.EXCHANGE + 1)
            break
        _, status, usage = os.wait4(child, 0)
        flags = serving.RESTART if has_children() else 0
        kilobytes = usage.ru_maxrss // serving.PEAK_UNITS_IN_A_KIB
        serving.write_result(status, usage.ru_utime + usage.ru_stime, kilobytes, flags)
    return arguments


def main() -> None:
    program = serving.Program()
    foreign = program.imports - set(getattr(sys, "stdlib_module_names", ()))
    program.prepare(needs_site=bool(foreign) or "__import__" in program.names)
    if foreign & LIBRARIES:
        import_libraries(program)
        serving.freeze()
    sys.setrecursionlimit(sys.getrecursionlimit() + serving.frames_below_script())
    code = serving.execute(program.code, vars(program.new_module(serve())))
    # Taking the interpreter apart costs more than the fork, and few programs can tell.
    has_unknown_library = bool(foreign - LIBRARIES) and not serving.IS_PYPY
    if not (program.has_finalizers or program.names & BUFFERS or has_unknown_library):
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        try:
            serving.flush()
            os._exit(code)
        except Exception:  # noqa: BLE001, S110
            pass  # The interpreter will meet the same error, and report it.
    sys.exit(code)
