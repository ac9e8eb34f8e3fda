# LeetCode's binary tree. A source may define its own, so only `val` is passed to it.
class TreeNode:
    def __init__(self, val: int = 0, left: "TreeNode | None" = None, right: "TreeNode | None" = None) -> None:
        self.val, self.left, self.right = val, left, right


def sharkfuzz_tree(values: "list[int | None]") -> "TreeNode | None":
    slots = [None if value is None else TreeNode(value) for value in values]
    children = slots[:0:-1]
    for node in slots:
        if node is not None:
            node.left = children.pop() if children else None
            node.right = children.pop() if children else None
    return slots[0] if slots else None


def sharkfuzz_node(root: "TreeNode | None", value: int) -> TreeNode:
    slots = [root]
    for node in slots:
        if node is not None:
            if node.val == value:
                return node
            slots += (node.left, node.right)
    return TreeNode(value)
