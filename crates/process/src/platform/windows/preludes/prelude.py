"""Gives a Python program on Windows what it would find on a judge. It is imported first of all."""

import _thread
import array
import builtins
import io
import mmap
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DEVICES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}
# Python refuses a thread 256 MB.
LARGEST_STACK = 255 << 20
# The type codes of `long`, which has 32 bits here.
WIDER = {"l": "q", "L": "Q"}

real_open, real_os_open, real_stack_size = io.open, os.open, _thread.stack_size
real_array: "Any" = array.array
real_mmap: "Any" = mmap.mmap


class Builtin:
    """A function that, like one written in C, does not become a method in a class."""

    def __init__(self, function: "Callable[..., object]") -> None:
        self.function = function

    def __call__(self, *values: object, **options: object) -> object:
        return self.function(*values, **options)


def device(path: object) -> "int | None":
    """A new descriptor for the standard stream that the path names, if it names one."""
    name = os.fsdecode(path) if isinstance(path, (str, bytes, os.PathLike)) else ""
    number = DEVICES.get(name.replace("\\", "/"))
    return None if number is None else os.dup(number)


def open_file(file: "Any", *more: "Any", **options: "Any") -> object:
    return real_open(device(file) or file, *more, **options)


def open_descriptor(path: "Any", *more: "Any", **options: "Any") -> int:
    return device(path) or real_os_open(path, *more, **options)


def stack_size(size: int = 0) -> int:
    return real_stack_size(min(size, LARGEST_STACK))


def map_file(
    fileno: int, length: int, flags: int = 1, prot: int = 3, access: int = 0, offset: int = 0
) -> object:
    """Windows takes 0 for no file at all, and has only `access`."""
    if not access:
        access = mmap.ACCESS_READ if not prot & 2 else mmap.ACCESS_COPY if flags & 2 else mmap.ACCESS_WRITE
    return real_mmap(fileno or os.dup(0), length, access=access, offset=offset)


class LikeArray(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, real_array) if cls is Array else super().__instancecheck__(value)


class Array(real_array, metaclass=LikeArray):  # type: ignore[misc]
    """Makes a plain array, unless the program has a class of its own."""

    def __new__(cls, code: str, *values: object) -> "Any":
        return real_array.__new__(real_array if cls is Array else cls, WIDER.get(code, code), *values)


class Resource(type(sys)):  # type: ignore[misc]
    """Programs import `resource` to raise a limit, and sharkfuzz has set those already."""

    error = OSError
    RLIM_INFINITY = -1
    RUSAGE_SELF = RLIMIT_AS = RLIMIT_CORE = RLIMIT_CPU = RLIMIT_DATA = RLIMIT_RSS = RLIMIT_STACK = 0

    def getrlimit(self, _: int) -> "tuple[int, int]":
        return -1, -1

    def setrlimit(self, *_: object) -> None:
        pass

    def getrusage(self, _: int) -> object:
        from types import SimpleNamespace

        return SimpleNamespace(ru_utime=time.process_time(), ru_stime=0.0, ru_maxrss=0)

    @property
    def __all__(self) -> "list[str]":
        return [name for name in vars(Resource) if name[0] != "_"]


def on_deep_stack(work: "Callable[[], int]") -> int:
    """The main thread has only a few MB. Another's is charged in full, so no server gets one."""
    import threading

    results: list[int] = []
    stack_size(LARGEST_STACK)
    thread = threading.Thread(target=lambda: results.append(work()), name="MainThread")
    try:
        thread.start()
    except RuntimeError:
        stack_size()
        return work()
    thread.join()
    return results[0]


vars(builtins)["open"] = vars(io)["open"] = Builtin(open_file)
vars(os)["open"] = Builtin(open_descriptor)
vars(_thread)["stack_size"] = stack_size
vars(array)["array"] = Array
vars(mmap).update(mmap=map_file, PROT_READ=1, PROT_WRITE=2, MAP_SHARED=1, MAP_PRIVATE=2)
sys.modules["resource"] = Resource("resource")
