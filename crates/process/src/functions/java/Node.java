/** LeetCode's N-ary tree. */
class Node {
    int val;
    java.util.List<Node> children;

    Node() {}

    Node(int val) {
        this.val = val;
    }

    Node(int val, java.util.List<Node> children) {
        this.val = val;
        this.children = children;
    }
}
