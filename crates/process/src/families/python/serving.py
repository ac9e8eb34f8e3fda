"""What both servers for Python need: the protocol of run/protocol.rs, and the program itself.

A server starts for every worker and hash seed, so these files import nothing that is slow to load.
"""

import _signal  # type: ignore[import-not-found]
import builtins
import gc
import os
import site
import struct
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from types import CodeType, ModuleType

NAMES = os.environ.pop("SHARKFUZZ_CHANNELS", "").split("|")[:3]
ACCESS = os.O_RDWR | getattr(os, "O_BINARY", 0)
REQUESTS, REPLIES, EXCHANGE = [os.open(name, ACCESS) for name in NAMES if name] or [3, 4, 5]
PEAK_UNITS_IN_A_KIB = int(sys.argv[2])
CAN_FORK = hasattr(os, "fork")
RESTART, DECLINED, NEVER = 1, 2, 4
SIGKILL = 9
IS_PYPY = sys.implementation.name == "pypy"
OUR_FOLDER = os.path.dirname(__file__)

# Importing these early changes nothing that a program can see. `random` reseeds itself in a child.
HARMLESS = {
    "__future__", "abc", "array", "base64", "bisect", "cmath", "collections", "copy", "dataclasses",
    "datetime", "decimal", "enum", "fractions", "functools", "hashlib", "heapq", "itertools", "json",
    "math", "operator", "pprint", "queue", "random", "re", "statistics", "string", "struct",
    "textwrap", "typing", "unicodedata",
}  # fmt: skip

# As a script of its own, this finds a depth equal to the recursion limit.
DEPTH_PROBE = """
def dive(depth):
    try:
        return dive(depth + 1)
    except RecursionError:
        return depth
raise SystemExit(depth_limit - dive(2))
"""


def die() -> None:
    """Ends the server, with any copies of it."""
    if CAN_FORK:
        os.killpg(0, SIGKILL)
    os._exit(1)


def requests() -> "Iterator[bytes]":
    """Says that the server is ready, and replies whenever the caller is done with a request."""
    if CAN_FORK:
        _signal.signal(_signal.SIGUSR1, lambda *_: die())
    while os.write(REPLIES, b"."):
        yield os.read(REQUESTS, 4) or os._exit(0)


def cases(batch: bytes) -> "Iterator[tuple[list[str], bytes]]":
    """The arguments and the input of each case."""
    end = 12
    while end < len(batch):
        words, length = struct.unpack_from("<2I", batch, end)
        start = end + 8 + words
        arguments = batch[start - words : start].decode().split("\0")[:-1]
        end = start + length
        yield arguments, batch[start:end]


def read_start(descriptor: int, length: int) -> bytes:
    os.lseek(descriptor, 0, os.SEEK_SET)
    return os.read(descriptor, length)


def read_batch(request: bytes) -> bytes:
    return read_start(EXCHANGE, int.from_bytes(request, "little"))


def write_result(
    status: int = 0,
    seconds: float = 0,
    kilobytes: int = 0,
    flags: int = 0,
    out: bytes = b"",
    err: bytes = b"",
) -> None:
    head = struct.pack("<6I", status, int(seconds * 1e6), kilobytes, flags, len(out), len(err))
    os.write(EXCHANGE, head + out + err)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def freeze() -> None:
    """A collection in a child would write to every page that it shares with the server."""
    getattr(gc, "freeze", gc.collect)()


class Program:
    """The script that the command line names, compiled once."""

    def __init__(self) -> None:
        self.name = sys.argv[1]
        self.path = os.path.abspath(self.name)
        with open(self.path, encoding="utf-8") as file:
            source = file.read()
        self.code = compile(source, self.path, "exec", dont_inherit=True)
        self.names = set(names_in(self.code))
        self.imports = imports_in(source)
        # Whether code of its own may run as the interpreter frees its objects.
        self.has_finalizers = bool(self.names & {"__del__", "weakref"}) or (
            any(word in source for word in ("yield", "async"))
            and any(word in source for word in ("finally", "with", "except:", "BaseEx", "GeneratorExit"))
        )

    def prepare(self, needs_site: bool) -> None:
        """Leaves the interpreter as the script would find it, with its imports done."""
        for name, module in list(sys.modules.items()):
            if getattr(module, "__dict__", {}).get("__file__", "").startswith(OUR_FOLDER):
                del sys.modules[name]
        sys.path[0] = os.path.dirname(self.path)
        # The servers start with -S: what site-packages loads would make every fork slower.
        if needs_site:
            site.main()
        else:
            site.setquit()
        for name in sorted(self.imports & (HARMLESS | {"threading"})):
            __import__(name)
        freeze()

    def new_module(self, arguments: "list[str]") -> "ModuleType":
        sys.argv = [self.name, *arguments]
        main = sys.modules["__main__"] = type(sys)("__main__")
        vars(main).update(__file__=self.path, __builtins__=builtins, __annotations__={}, __cached__=None)
        return main


def execute(code: "CodeType", namespace: "dict[str, object]") -> int:
    """Runs a script, and gives its exit code."""
    try:
        # Python 3.11 counts a plain call against the recursion limit only until it is warm.
        exec(*(code, namespace))  # noqa: S102
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            return (request.code or 0) & 0xFF
        print(request.code, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        # The interpreter would end by a signal. A case whose server dies is run at the next isolation.
        die()
    except BaseException as error:  # noqa: BLE001
        last = frames = error.__traceback__ and error.__traceback__.tb_next
        while last and last.tb_next and not last.tb_next.tb_frame.f_code.co_filename.startswith(OUR_FOLDER):
            last = last.tb_next
        if last:
            last.tb_next = None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def frames_below_script(deeper: int = 0) -> int:
    """How much of the recursion limit is used up by a server that calls `execute` from here."""
    if IS_PYPY:
        return 0  # Its limit is one on bytes of stack.
    return execute(compile(DEPTH_PROBE, "", "exec"), {"depth_limit": sys.getrecursionlimit()}) - 1 + deeper


def names_in(code: "CodeType") -> "Iterator[str]":
    """Its globals and attributes, and its strings, which `getattr` can make into attributes."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, type(code)):
            yield from names_in(constant)
        elif isinstance(constant, str) and constant.startswith("__"):
            yield constant


def imports_in(source: str) -> "set[str]":
    """The top-level modules in the source's import statements, and perhaps some other words."""
    names: set[str] = set()
    for statement in source.replace(";", "\n").replace(":", "\n").splitlines():
        keyword, _, rest = statement.strip().partition(" ")
        if keyword in ("import", "from"):
            parts = rest.split(",") if keyword == "import" else [rest.replace("*", " ")]
            names.update(part.replace(".", " ").split()[0] for part in parts if part.strip(". "))
    return names
