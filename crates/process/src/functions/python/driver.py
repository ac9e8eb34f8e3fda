# Put before a function in Python. The source may give any builtin's name another meaning, so the
# functions here use none.
import json as sharkfuzz_json
import sys as sharkfuzz_sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The source's own tests under `if __name__ == "__main__"` must not run. The library expects the
# name of some module.
__name__ = "builtins"
sharkfuzz_write = sharkfuzz_sys.stdout.write
sharkfuzz_bool = bool
sharkfuzz_arguments = sharkfuzz_json.loads("[" + sharkfuzz_sys.stdin.read().strip().replace("\n", ",") + "]")


def sharkfuzz_nodes(first: "Any", is_tree: bool) -> "list[object]":
    slots, values, left = [first], [], 2_000_000
    for node in slots:
        values.append(None if node is None else node.val)
        if node is not None:
            slots += (node.left, node.right) if is_tree else (node.next,)
        left -= 1
        if not left:
            sharkfuzz_sys.exit("the nodes of the answer form a cycle")
    while values[-1:] == [None]:
        values.pop()
    return values


def sharkfuzz_plain(value: "Any") -> object:
    members = value.__dir__()
    if "val" in members:
        return sharkfuzz_nodes(value, "left" in members)
    if "tolist" in members:
        return value.tolist()
    if "__iter__" in members:
        return [*value]
    return value.__float__() if "__float__" in members else f"{value}"


def sharkfuzz_refuse(value: object) -> None:
    sharkfuzz_sys.exit(
        f"TypeError: the site does not take an answer of the type {value.__class__.__name__} here"
    )


# Programmers takes only what `json` can write.
def sharkfuzz_text(value: object, absent: object, refused: "list[str]", is_json: bool) -> str:
    if value.__class__.__name__ in refused:
        sharkfuzz_refuse(value)
    value = absent if value is None else value
    return sharkfuzz_json.dumps(
        value, separators=(",", ":"), default=sharkfuzz_refuse if is_json else sharkfuzz_plain
    )


def sharkfuzz_start(values: "list[object]", length: int) -> "list[object]":
    if "__index__" not in length.__dir__():
        sharkfuzz_refuse(length)
    if not 0 <= length <= values.__len__():
        sharkfuzz_sys.exit("the length that was returned is outside the array")
    return values[:length]


# An answer is written at once, since a later call may change it.
def sharkfuzz_calls(
    instance: object, calls: "list[list[Any]]", void: "list[str]", truths: "list[str]"
) -> str:
    texts = ["null"]
    for name, *arguments in calls:
        value = instance.__getattribute__(name)(*arguments)
        value = sharkfuzz_bool(value) if name in truths else value
        texts.append("null" if name in void else sharkfuzz_text(value, None, [], False))
    return f"[{','.join(texts)}]"
