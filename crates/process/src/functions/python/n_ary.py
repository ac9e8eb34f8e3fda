# LeetCode's N-ary tree. In its JSON, each `null` starts the children of the next node.
class Node:
    def __init__(self, val: "int | None" = None, children: "list[Node] | None" = None) -> None:
        self.val, self.children = val, children or []


def sharkfuzz_n_ary(values: "list[int | None]") -> "Node | None":
    nodes: list[Node] = []
    nulls = 0
    for value in values:
        if value is None:
            nulls += 1
            continue
        node = Node(value, [])
        if nodes:
            nodes[nulls - 1 if nulls else 0].children.append(node)
        nodes.append(node)
    return nodes[0] if nodes else None
