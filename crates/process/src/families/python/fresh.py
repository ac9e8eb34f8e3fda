"""Runs the program once, on a system where a prelude must come before it."""

import sys

import serving

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def main(on_deep_stack: "Callable[[Callable[[], int]], int]") -> None:
    program, arguments = serving.Program(), sys.argv[3:]
    program.prepare(needs_site=True)

    def run() -> int:
        sys.setrecursionlimit(sys.getrecursionlimit() + serving.frames_below_script())
        return serving.execute(program.code, vars(program.new_module(arguments)))

    # Python's own limit fits any stack.
    sys.exit(on_deep_stack(run) if "setrecursionlimit" in program.names else run())
