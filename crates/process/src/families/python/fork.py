"""The fork server for Python. run/protocol.rs describes the protocol.

The source is compiled once, and the standard modules that it names are imported once. Each child
then runs it as `__main__`, and ends as the interpreter would, but without tearing everything down.
"""

import atexit
import builtins
import gc
import os
import signal
import site
import struct
import sys

REQUESTS, REPLIES, EXCHANGE = 3, 4, 5
RESTART = 1

# Importing these early changes nothing that a program can see. `random` reseeds itself in a child.
HARMLESS = {
    "array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal", "enum",
    "fractions", "functools", "heapq", "io", "itertools", "math", "operator", "pprint", "queue",
    "random", "re", "statistics", "string", "threading", "time", "typing",
}  # fmt: skip


def reply(status: int, seconds: float, kilobytes: int, restart: bool) -> None:
    os.write(EXCHANGE, struct.pack("<6I", status, int(seconds * 1e6), kilobytes, RESTART * restart, 0, 0))
    os.write(REPLIES, b".")


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def serve() -> "list[str]":
    """Returns only in a child, with the arguments of a batch's first case."""
    signal.signal(signal.SIGUSR1, lambda *_: os.killpg(0, signal.SIGKILL))
    os.write(REPLIES, b".")
    while True:
        if not os.read(REQUESTS, 4):
            os._exit(0)
        (length,) = struct.unpack("<I", os.pread(EXCHANGE, 4, 12))
        words = os.pread(EXCHANGE, length, 20).decode().split("\0")[:-1] if length else []
        child = os.fork()
        if child == 0:
            os.closerange(REQUESTS, EXCHANGE + 1)
            return words
        _, status, usage = os.wait4(child, 0)
        reply(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, has_children())


def exit_code(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish(namespace: "dict[str, object]") -> None:
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    if opens_files:
        # This closes, and so flushes, the files that the program has left open.
        namespace.clear()


def imports(source: str) -> "set[str]":
    """The top-level modules in the source's import statements, and perhaps some other words."""
    names: set[str] = set()
    for statement in source.replace(";", "\n").splitlines():
        keyword, _, rest = statement.strip().partition(" ")
        if keyword in ("import", "from"):
            parts = rest.split(",") if keyword == "import" else [rest]
            names.update(part.replace(".", " ").split()[0] for part in parts if part.strip(". "))
    return names


path = os.path.abspath(sys.argv[1])
with open(path, encoding="utf-8") as file:
    source = file.read()
code = compile(source, path, "exec", dont_inherit=True)
imported = imports(source)
opens_files = "open" in source or "io" in imported
# The server starts with -S: what site-packages loads at start-up would make every fork dearer.
if imported <= set(getattr(sys, "stdlib_module_names", ())):
    site.setquit()
else:
    site.main()
for name in sorted(imported & HARMLESS):
    __import__(name)

main = type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=builtins)
own_module, sys.modules["__main__"] = sys.modules["__main__"], main
sys.argv, sys.path[0] = sys.argv[1:2], os.path.dirname(path)
# A collection in a child would write to every page that it shares with the server.
getattr(gc, "freeze", gc.collect)()

arguments = serve()
ending = 1
try:
    try:
        sys.argv += arguments
        exec(code, vars(main))  # noqa: S102
        ending = 0
    except SystemExit as request:
        ending = exit_code(request)
    except BaseException as error:  # noqa: BLE001
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
    finish(vars(main))
finally:
    os._exit(ending)
