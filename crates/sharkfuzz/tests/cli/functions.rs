//! Solutions that are functions, and SWEA's files.

use crate::workspace::{Workspace, assert_says, edited, needs};

/// The problem is to count the values that are at least k.
const COUNT: &str = "--spec 'nums[1..30]:0..9; k:0..9' --seed 1 --cases 200";

const PYTHON: &str = "def solution(nums, k):
    print('looking at', len(nums))
    return sum(1 for value in nums if value >= k)

if __name__ == '__main__':
    print(solution([1, 2], int(input())))
";
const JAVA: &str = "package week1;
class Solution {
    int count = 0;
    private boolean isHigh(int value, int k) { return value >= k; }
    public int countHigh(List<Integer> nums, int k) {
        for (int value : nums) if (isHigh(value, k)) count++;
        System.out.print(count);
        return count;
    }
}
";
const CPP: &str = "#include <vector>
using namespace std;
long long solution(vector<int> nums, int k) {
    long long count = 0;
    for (int value : nums) if (value >= k) count++;
    return count;
}
int main() { return solution({1}, 1); }
";
/// C++23, with a return type that is deduced and one that is given, and an array that only Clang
/// lets a lambda use.
const DEDUCING_THIS: &str = "class Solution {
public:
    int countHigh(vector<int>& nums, int k) {
        int high = 0;
        auto walk = [&](this auto&& walk, size_t i) {
            if (i == nums.size()) return;
            high += nums[i] >= k;
            walk(i + 1);
        };
        auto copy = [](this const auto& self, int n) -> int { return n ? self(n - 1) + 1 : 0; };
        walk(size_t{0});
        int marks[2][high + 1];
        auto mark = [&](this auto&& mark, int row) -> void { marks[row][high] = high; };
        mark(1);
        return copy(marks[1][high]);
    }
};
";
const WITH_QUEUES: &str = "// We let a MinPriorityQueue, and then a MaxPriorityQueue, sort them.
function countHigh(nums, k) {
  const low = new MinPriorityQueue((it) => it.element);
  nums.forEach((element) => low.enqueue({ element }));
  const high = MaxPriorityQueue.fromArray(nums);
  while (!low.isEmpty() && low.front().element < k) low.dequeue();
  let count = 0;
  while (high.size() && high.dequeue() >= k) count++;
  return Math.min(count, low.size());
}
";
const JAVASCRIPT: &str = "// @lc code=start
function isHigh(value, k) { return value >= k; }
function countHigh(nums, k) {
  console.log(nums);
  return nums.filter((value) => isHigh(value, k)).length;
}
";

#[test]
fn each_language_is_judged_and_mended_in_the_user_s_own_file() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    workspace.write("right.py", edited(PYTHON, "int(input())", "1"));
    for (name, source, line) in
        [("a.py", PYTHON, 3), ("A.java", JAVA, 4), ("a.cpp", CPP, 5), ("a.js", JAVASCRIPT, 2)]
    {
        workspace.write(name, edited(source, ">=", ">"));
        let result = workspace.result(&format!(
            "check {name} --reference right.py --judge programmers {COUNT} --no-stored --explain-time 1000"
        ));
        let found = &result["counterexample"];
        assert_eq!(result["verdict"], "WA", "{result}");
        assert_eq!(
            [&found["input"], &found["expected"], &found["actual"]],
            ["[0]\n0\n", "1\n", "0\n"]
        );
        assert_eq!(found["shown"], "nums = [0]\nk = 0\n");
        assert_eq!(result["suspects"][0]["line"], line, "{result}");
        assert_says(&result["fixes"][0]["patch"], &[">= k"]);
        assert_eq!(workspace.read(found["saved"].as_str().unwrap()), "[0]\n0\n");
    }
}

#[test]
fn what_is_printed_is_shown_and_no_trace_has_the_driver() {
    needs!("python3", "java", "node");
    let workspace = Workspace::new();
    workspace.write("right.js", JAVASCRIPT);
    for (name, source, place) in [
        (
            "a.py",
            edited(PYTHON, "value >= k", "value // k").replace("input()", "1"),
            "\"a.py\", line 3",
        ),
        ("A.java", edited(JAVA, "value >= k", "value / k > 0"), "A.java:4"),
        ("a.js", edited(JAVASCRIPT, "value >= k", "value.a.b"), "a.js:2"),
    ] {
        workspace.write(name, source);
        let result = workspace.result(&format!("check {name} --reference right.js {COUNT}"));
        let stderr = result["counterexample"]["stderr"].as_str().unwrap();
        assert_eq!(result["verdict"], "RE");
        assert_says(stderr, &[place]);
        assert!(
            !stderr.to_lowercase().contains("sharkfuzz") && !stderr.contains("$Start"),
            "{stderr}"
        );
        assert_eq!(stderr.starts_with("looking at 1\n"), name == "a.py");
    }
    workspace.write("a.py", "def solution(nums, k):\n    return (1 +\n");
    let result = workspace.result(&format!("check a.py --reference right.js {COUNT}"));
    assert_says(&result["compiler"], &["line 2"]);
}

#[test]
fn every_kind_of_value_passes_through_every_driver() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    let spec = r#"root[0..6]:-9..9; lists[0..2][0..3]:0..9; words[1..3][0..4]:chars("a가\"\\ ,]")
        board[2][3]:chars("xo"); on:0..1; big:-1e15..1e15; x:0..1 digits(3)"#;
    workspace.write("input.spec", spec).write(
        "a.py",
        "class Solution:
    def f(self, root: Optional[TreeNode], lists: List[ListNode], words: List[str],
          board: List[List[str]], on: bool, big: int, x: float) -> List[str]:
        t = lambda n: f'({t(n.left)}{n.val}{t(n.right)})' if n else ''
        c = lambda n: f'{n.val}{c(n.next)}' if n else ''
        return [t(root), *map(c, lists), *words, board[1][2], str(big + on + round(x * 1000))]
",
    );
    workspace.write(
        "a.js",
        "/** @param {TreeNode} root @param {ListNode[]} lists */
var f = function (root, lists, words, board, on, big, x) {
  const t = (n) => (n ? `(${t(n.left)}${n.val}${t(n.right)})` : '');
  const c = (n) => (n ? `${n.val}${c(n.next)}` : '');
  return [t(root), ...lists.map(c), ...words, board[1][2], `${big + on + Math.round(x * 1000)}`];
};",
    );
    workspace.write(
        "A.java",
        r#"class Solution {
    String t(TreeNode n) { return n == null ? "" : "(" + t(n.left) + n.val + t(n.right) + ")"; }
    String c(ListNode n) { return n == null ? "" : n.val + c(n.next); }
    public List<String> f(TreeNode root, ListNode[] lists, String words[], char[][] board, boolean on, long big, double x) {
        List<String> all = new ArrayList<>(List.of(t(root)));
        for (ListNode list : lists) all.add(c(list));
        Collections.addAll(all, words);
        Collections.addAll(all, "" + board[1][2], "" + (big + (on ? 1 : 0) + Math.round(x * 1000)));
        return all;
    }
}"#,
    );
    workspace.write(
        "a.cpp",
        r#"class Solution {
    string t(TreeNode *n) { return n ? "(" + t(n->left) + to_string(n->val) + t(n->right) + ")" : ""; }
    string c(ListNode *n) { return n ? to_string(n->val) + c(n->next) : ""; }
public:
    vector<string> f(TreeNode* root, vector<ListNode*>& lists, const vector<string>& words,
                     vector<vector<char>>& board, bool on, long long big, double x) {
        vector<string> all{t(root)};
        for (auto list : lists) all.push_back(c(list));
        all.insert(all.end(), words.begin(), words.end());
        all.push_back({board[1][2]});
        all.push_back(to_string(big + on + llround(x * 1000)));
        return all;
    }
};"#,
    );
    let report = workspace.run(
        "check a.js A.java a.cpp --reference a.py --spec input.spec --seed 1 --cases 300 --json",
    );
    let verdicts = [0, 1, 2].map(|index| report.json()["results"][index]["verdict"].clone());
    assert_eq!(verdicts, ["AC"; 3], "{}", report.stdout);
}

#[test]
fn a_function_that_returns_nothing_is_judged_by_its_argument() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    let right = "class Solution:
    def mirror(self, root):
        if root:
            root.left, root.right = root.right, root.left
            self.mirror(root.left)
            self.mirror(root.right)
";
    workspace.write("right.py", right);
    workspace.write("a.js", "var mirror = function (root) { if (root) [root.left, root.right] = [root.right, root.left]; };");
    let result = workspace
        .result("check a.js --reference right.py --spec 'root[0..20]:0..0' --seed 1 --cases 300");
    let found = &result["counterexample"];
    assert_eq!(found["input"], "[0,0,null,0]\n", "{result}");
    assert_eq!([&found["expected"], &found["actual"]], ["[0,null,0,null,0]\n", "[0,null,0,0]\n"]);
}

const STATEMENT: &str = "<p>Given an array <code>nums</code> of <b>distinct</b> integers, return its even
values in <b>any order</b>.</p>
<p><strong>Example 1:</strong></p>
<pre><strong>Input:</strong> nums = [4,1,2]\n<strong>Output:</strong> [2,4]</pre>
<p><strong>Constraints:</strong></p>
<ul><li><code>1 &lt;= nums.length &lt;= 10<sup>2</sup></code></li><li><code>-500 &lt;= nums[i] &lt;= 500</code></li></ul>
";

#[test]
fn a_statement_gives_the_spec_the_examples_and_the_freedom_of_order() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    workspace.write("README.md", STATEMENT);
    workspace.write("right.py", "class Solution:\n    def evens(self, a):\n        return sorted({x for x in a if x % 2 == 0})\n");
    workspace.write("a.js", "const evens = (nums) => nums.filter((x) => x % 2 === 0);");
    workspace.write("b.js", "const evens = (nums) => nums.filter((x) => x % 2 !== 1);");
    let check = |rest: &str| {
        workspace.result(&format!("check --reference right.py --seed 1 --cases 300 {rest}"))
    };
    assert_eq!(check("a.js")["verdict"], "AC");
    assert_eq!(check("a.js --any-order=0 --no-stored --corpus none")["verdict"], "WA");
    assert_eq!(check("b.js --statement README.md")["counterexample"]["input"], "[-1]\n");

    workspace.write("case.txt", "\u{feff}nums = [7, -3]\r\n");
    let shrunk =
        workspace.result("shrink b.js --input case.txt --reference right.py --statement README.md");
    assert_eq!(shrunk["counterexample"]["original"]["input"], "[7,-3]\n");
    workspace.write("case.txt", "[1,1]");
    assert_says(workspace.run("validate case.txt --statement README.md").stderr, &["nums: `1`"]);
}

#[test]
fn an_old_table_may_have_another_order_and_no_quotes() {
    needs!("python3", "java", "node");
    let workspace = Workspace::new();
    workspace.write(
        "README.md",
        "문제 설명\n\nsolution 함수를 완성하세요.\n\n입출력 예\n\nnums\tk\tresult\n[4, 7]\t1\t7\n",
    );
    workspace.write("a.py", "def solution(k, nums):\n    return str(nums[k])\n");
    workspace.write("a.js", "const solution = (k, nums) => `${nums[k]}`;");
    workspace.write(
        "A.java",
        r#"class Solution { public String solution(int k, int[] nums) { return "" + nums[k]; } }"#,
    );
    let report = workspace.run("judge a.py a.js A.java --statement README.md --json");
    let verdicts = [0, 1, 2].map(|index| report.json()["results"][index]["verdict"].clone());
    assert_eq!(verdicts, ["AC"; 3], "{}", report.stdout);
}

#[test]
fn what_cannot_be_called_is_an_error_with_its_name() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("right.py", "def solution(nums, k):\n    return k\n");
    let two = "class Solution:\n    def one(self, nums, k): return k\n    def two(self, nums, k): return 0\n";
    for (name, source, words) in [
        (
            "a.py",
            "class Counter:\n    def add(self, key): return 1\n",
            "`Counter` is a design class",
        ),
        (
            "A.java",
            "class Counter { public int add(int key) { return 1; } }",
            "`Counter` is a design class",
        ),
        (
            "a.cpp",
            "class Solution { public: Node* f(Node* a, int k) { return a; } };",
            "the type `Node*`",
        ),
        ("a.kt", "class Solution { fun solution(n: Int) = n }", "a function in kotlin"),
        (
            "old.py",
            "class Solution(object):\n    def f(self, nums, k):\n        ':rtype: int'\n        return k / 2\n",
            "Python 2 is not supported, and `k / 2`",
        ),
        ("a.js", "const _ = require('lodash');\nconst f = (a, k) => _.sum(a);", "`lodash` is"),
        ("a.js", "const f = (a, k) => new MinPriorityQueue({ priority: k });", "`priority` is"),
        (
            "a.js",
            "function f(a, k) { const { element } = new MinPriorityQueue().front(); }",
            "`.element` is",
        ),
        ("a.js", "function f(a) { return () => a; }", "pass or expect functions"),
        ("a.js", "Array.prototype.last = function () { return this[0]; };", "`Array.prototype`"),
        ("a.sql", "SELECT 1;", "SQL"),
        ("b.py", two, "any of one, two"),
    ] {
        workspace.write(name, source);
        assert_says(
            workspace.error(&format!("check {name} --reference right.py {COUNT}")),
            &[words],
        );
    }
    workspace.write("node.md", STATEMENT.replace("[4,1,2]", "[4,1,2], p = 1"));
    workspace.write("c.py", "class Solution:\n    def f(self, nums, p: ListNode): return p\n");
    assert_says(workspace.error("judge c.py --statement node.md"), &["`p` is a node that"]);
    assert_says(workspace.error("check a.sql"), &["SQL"]);
    for (from, to, words) in [
        ("Given an array", "Two threads share an array", "threads"),
        ("Given an array", "Given a circular linked list", "cycles"),
        ("[2,4]", r#"{"even":2}"#, "objects"),
    ] {
        workspace.write("other.md", edited(STATEMENT, from, to));
        assert_says(workspace.error("judge right.py --statement other.md"), &[words]);
    }
    let named = |name| {
        workspace.result(&format!("check b.py --function {name} --reference right.py {COUNT}"))
    };
    assert_eq!([&named("one")["verdict"], &named("two")["verdict"]], ["AC", "WA"]);
    assert_says(workspace.error("check right.py"), &["needs a generator or a spec"]);
    assert_says(
        workspace.error("check right.py --spec 'a[3]:0..1; k:0..1'"),
        &["`a` is no parameter", "nums, k"],
    );
}

#[test]
fn swea_s_samples_imply_its_rules() {
    needs!("java");
    let workspace = Workspace::new();
    workspace.write("sample_input.txt", "1\r\n4\r\n").write("sample_output.txt", "#1 4\r\n");
    let source =
        "public class Main { public static void main(String[] a) { System.out.println(4); } }";
    workspace.write("Main.java", source);
    assert_says(
        workspace.result("check Main.java"),
        &["\"WA\"", "as in `#1 7`", "Rename it to Solution"],
    );
}

#[test]
fn a_right_function_passes_whatever_lies_around_it() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    workspace.write("right.js", JAVASCRIPT);
    let python = "def solution(nums, k):\n    return sum(value >= k for value in nums)\n";
    let marked = format!("import helpers\n# @lc code=start\n{python}# @lc code=end\nexit(1)\n");
    let for_home = "#ifdef LOCAL\nint solution(char c) { return c; }\n#endif\n";
    for (name, source) in [
        ("habit.py", format!("import sys\ninput = sys.stdin.readline\n# k = input()\n{python}")),
        ("marked.py", marked),
        ("reads.py", format!("{python}nums = input().split()\nprint(solution(nums, '1'))\n")),
        (
            "reads.js",
            edited(JAVASCRIPT, "countHigh", "solution")
                + "const k = require('fs').readFileSync(0);\nk.a.b;\n",
        ),
        ("exported.js", edited(JAVASCRIPT, "function countHigh", "export function countHigh")),
        ("guarded.js", format!("{JAVASCRIPT}if (require.main === module) process.exit(0);\n")),
        ("blank.js", edited(JAVASCRIPT, "console.log(nums)", "Array(2).fill(_)")),
        ("queue.js", WITH_QUEUES.into()),
        ("deducing.cpp", DEDUCING_THIS.into()),
        ("quiet.js", format!("console.log = () => {{}};\n{JAVASCRIPT}")),
        ("home.cpp", edited(CPP, "long long solution", &format!("{for_home}long long solution"))),
        ("Inner.java", edited(JAVA, "package week1;", "public class Inner {") + "}"),
    ] {
        workspace.write(name, source);
        let result = workspace.result(&format!("check {name} --reference right.js {COUNT}"));
        assert_eq!(result["verdict"], "AC", "{name}: {result}");
    }
}

#[test]
fn an_answer_that_the_site_would_refuse_fails() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    workspace.write("count.js", JAVASCRIPT);
    workspace.write("same.py", "def solution(nums, k):\n    return nums\n");
    let real = "class Solution:
    def count(self, nums: List[int], k: int) -> int:
        return sum(value >= k for value in nums) / 1
";
    for (source, reference, verdict) in [
        (real, "count.js", "RE"),
        ("def solution(nums, k):\n    return map(int, nums)\n", "same.py", "RE"),
        ("def solution(nums, k):\n    answer = nums\n", "same.py", "WA"),
    ] {
        workspace.write("a.py", source);
        let result = workspace.result(&format!("check a.py --reference {reference} {COUNT}"));
        assert_eq!(result["verdict"], verdict, "{result}");
    }
}

#[test]
fn only_an_old_table_may_show_a_string_of_digits_bare() {
    needs!("python3");
    let workspace = Workspace::new();
    workspace.write("a.py", "def solution(n):\n    return str(n)\n");
    for (number, code) in [(10_001, 0), (200_001, 1)] {
        let link = format!("https://school.programmers.co.kr/learn/courses/30/lessons/{number}");
        let text =
            format!("{link}\n\n문제 설명\n\n배의 번호를 쓰세요.\n\n입출력 예\n\nn\tresult\n7\t7\n");
        workspace.write("s.txt", text);
        assert_eq!(workspace.run("judge a.py --statement s.txt").code, code, "{number}");
    }
}

/// The verdict of each file on the statement's examples.
fn judged(workspace: &Workspace, sources: [(&str, &str); 4]) -> [serde_json::Value; 4] {
    sources.iter().for_each(|(name, source)| _ = workspace.write(name, source));
    let names = sources.map(|(name, _)| name).join(" ");
    let report = workspace.run(&format!("judge {names} --statement s.md --json"));
    [0, 1, 2, 3].map(|index| report.json()["results"][index]["verdict"].clone())
}

#[test]
fn a_design_class_is_made_once_and_called_many_times() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    workspace.write(
        "s.md",
        "Shelf(int room) Makes it.\nvoid put(String word) Adds a word if there is room.\n\
         List<String> all() Lists them.\n\nExample 1:\nInput\n[\"Shelf\",\"all\",\"put\",\"all\"]\n\
         [[2],[],[\"a\"],[]]\nOutput\n[null,[],null,[\"a\"]]\n\nConstraints:\n1 <= room <= 5\n\
         1 <= word.length <= 3\nword consists of lowercase letters.\nAt most 20 calls will be made.\n",
    );
    let python = "class Shelf:
    def __init__(self, room):
        self.room, self.words = room, []
    def put(self, word):
        if len(self.words) < self.room:
            self.words.append(word)
    def all(self):
        return self.words
";
    let javascript = "var Shelf = function (room) { this.room = room; this.words = []; };
Shelf.prototype.put = function (word) { return this.words.length < this.room && this.words.push(word); };
Shelf.prototype.all = function () { return this.words; };";
    let java = "class Shelf {
    int room;
    List<String> words = new ArrayList<>();
    public Shelf(int room) { this.room = room; }
    public void put(String word) { if (fits(words)) words.add(word); }
    public boolean fits(Collection<?> all) { return all.size() < room; }
    public List<String> all() { return words; }
}";
    let cpp = "class Shelf {
    size_t room;
    vector<string> words;
public:
    Shelf(int room) : room(room) {}
    ~Shelf() {}
    void put(const string& word) { if (words.size() < room) words.push_back(word); }
    vector<string> all() { return words; }
};";
    let sources = [("a.py", python), ("a.js", javascript), ("A.java", java), ("a.cpp", cpp)];
    assert_eq!(judged(&workspace, sources), ["AC"; 4]);

    workspace.write("b.py", edited(python, "< self.room", "<= self.room"));
    let rest = "--reference a.js --statement s.md";
    let result =
        workspace.result(&format!("check b.py {rest} --seed 1 --cases 200 --explain-time 1000"));
    let shown = "[\"Shelf\",\"put\",\"put\",\"all\"]\n[[1],[\"a\"],[\"a\"],[]]\n";
    assert_eq!(result["counterexample"]["shown"], shown, "{result}");
    assert_says(&result["fixes"][0]["patch"], &["< self.room"]);
    workspace.write("case.txt", shown);
    assert_eq!(workspace.result(&format!("shrink b.py --input case.txt {rest}"))["verdict"], "WA");
}

#[test]
fn a_node_may_be_given_and_answered_by_its_value() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    let example =
        |p, answer| format!("Example 1:\nInput: root = [5,3,8,1], p = {p}\nOutput: {answer}\n");
    let story = "In a binary tree, return the left child of the node p.";
    workspace.write("s.md", format!("{story}\n\n{}{}", example(3, "1"), example(8, "null")));
    let sources = [
        ("a.py", "class Solution:\n    def f(self, root, p):\n        return p.left\n"),
        ("a.js", "const f = (root, p) => p.left;"),
        (
            "A.java",
            "class Solution { public TreeNode f(TreeNode root, TreeNode p) { return p.left; } }",
        ),
        (
            "a.cpp",
            "struct Solution { TreeNode* f(TreeNode* root, TreeNode* p) { return p->left; } };",
        ),
    ];
    assert_eq!(judged(&workspace, sources), ["AC"; 4]);
    let python = "class Solution:\n    def f(self, root, p: TreeNode) -> TreeNode:\n        return p.left and 1\n";
    let javascript = "/** @return {TreeNode} */\nconst f = (root, p) => p.left && 1;";
    for (name, source) in [("b.py", python), ("b.js", javascript)] {
        workspace.write(name, source);
        assert_eq!(workspace.result(&format!("judge {name} --statement s.md"))["verdict"], "RE");
    }
}

#[test]
fn an_empty_list_among_several_is_an_empty_array() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    let example = "Example 1:\nInput: head = [7]\nOutput: [[7],[]]\n";
    workspace.write("s.md", format!("Return a linked list and its tail.\n\n{example}"));
    let sources = [
        ("a.py", "class Solution:\n    def f(self, head):\n        return [head, head.next]\n"),
        ("a.js", "const f = (head) => [head, head.next];"),
        (
            "A.java",
            "class Solution { public ListNode[] f(ListNode h) { return new ListNode[] {h, h.next}; } }",
        ),
        ("a.cpp", "struct Solution { vector<ListNode*> f(ListNode* h) { return {h, h->next}; } };"),
    ];
    assert_eq!(judged(&workspace, sources), ["AC"; 4]);
}

#[test]
fn an_n_ary_tree_is_made_of_leetcode_s_node() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    let story = "Given the root of an n-ary tree, return the first value below its second child.";
    let example = "Example 1:\nInput: root = [1,null,2,3,null,null,4,5]\nOutput: 4\n";
    workspace.write("s.md", format!("{story}\n\n{example}"));
    let value = "root.children[1].children[0].val";
    let python =
        format!("class Solution:\n    def f(self, root: 'Node'):\n        return {value}\n");
    let javascript = format!("const f = (root) => {value};");
    let listed = value.replace('[', ".get(").replace(']', ")");
    let java = format!("class Solution {{ public int f(Node root) {{ return {listed}; }} }}");
    let cpp = format!(
        "struct Solution {{ int f(Node* root) {{ return {}; }} }};",
        value.replace('.', "->")
    );
    let sources = [("a.py", &*python), ("a.js", &javascript), ("A.java", &java), ("a.cpp", &cpp)];
    assert_eq!(judged(&workspace, sources), ["AC"; 4]);
}

#[test]
fn the_answer_may_be_the_start_of_an_argument() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    let example = "Example 1:\nInput: nums = [4,5,6]\nOutput: 2, nums = [6,5,_]\n";
    workspace.write("s.md", format!("Move the last value over the first.\n\n{example}"));
    let sources = [
        ("a.py", "class Solution:\n    def f(self, a):\n        a[0] = a[2]\n        return 2\n"),
        ("a.js", "const f = (a) => { a[0] = a[2]; return 4; };"),
        ("A.java", "class Solution { public int f(int[] a) { a[0] = a[2]; return 2; } }"),
        ("a.cpp", "struct Solution { int f(vector<int>& a) { a[0] = a[2]; return 3; } };"),
    ];
    assert_eq!(judged(&workspace, sources), ["AC", "RE", "AC", "WA"]);
}

#[test]
fn leetcode_converts_a_script_s_answer_to_a_boolean_or_an_integer() {
    needs!("python3", "node");
    let workspace = Workspace::new();
    for (name, source, answer, code) in [
        ("a.js", "const f = (n) => n && [n];", "true", 0),
        ("a.js", "const f = (n) => `${n}`;", "7", 0),
        ("a.js", "const f = (n) => `${n}.`;", "7", 1),
        ("a.py", "class Solution:\n    def f(self, n):\n        return {}.get(n)\n", "false", 0),
    ] {
        workspace
            .write("s.md", format!("Look at it.\n\nExample 1:\nInput: n = 7\nOutput: {answer}\n"));
        workspace.write(name, source);
        assert_eq!(workspace.run(&format!("judge {name} --statement s.md")).code, code, "{source}");
    }
}

#[test]
fn a_design_class_may_have_reals_overloads_and_methods_that_are_not_plainly_public() {
    needs!("python3", "java", "g++", "node");
    let workspace = Workspace::new();
    workspace.write(
        "s.md",
        "Pot(int n) Fills it.\ndouble part(int k) Divides.\nint all() Counts.\n\nExample 1:\nInput\n\
         [\"Pot\",\"part\",\"all\"]\n[[2000000],[1000000],[]]\nOutput\n[null,2,2000000]\n",
    );
    let python = "class Pot:
    def __init__(self, n): self.n = n
    def part(self, k): return self.n / k + 1e-9
    def all(self): return self.n
";
    let javascript = "class Pot { constructor(n) { this.n = n; } part(k) { return this.n / k; }
all() { return this.n + 1; } }";
    let java = "class Pot {
    int n;
    Pot(int n) { this.n = n; }
    double part(int a, int b) { return 1.0 * a / b; }
    double part(int k) { return part(n, k); }
    int all() { return n; }
}";
    let cpp = "struct Pot {
    int n;
    Pot(int n);
    double part(int a, int b) { return 1.0 * a / b; }
    double part(int k);
    int all() { return n; }
};
Pot::Pot(int n) : n(n) {}
double Pot::part(int k) { return part(n, k); }";
    let sources = [("a.py", python), ("a.js", javascript), ("A.java", java), ("a.cpp", cpp)];
    assert_eq!(judged(&workspace, sources), ["AC", "WA", "AC", "AC"]);
}
