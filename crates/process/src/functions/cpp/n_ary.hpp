// LeetCode's N-ary tree.
struct Node {
    int val;
    std::vector<Node *> children;
    Node(int value = 0, std::vector<Node *> below = {}) : val(value), children(below) {}
};
