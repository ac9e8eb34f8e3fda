// Put before a function in C++. It includes no more than Programmers' own template brings in, since
// the source's globals may clash with the names of any other header.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <type_traits>
#include <vector>

template <class T> using sharkfuzz_owned = typename std::decay<T>::type;

class sharkfuzz_json {
public:
    sharkfuzz_json() {
        char piece[4096];
        while (std::size_t size = std::fread(piece, 1, sizeof piece, stdin)) in.append(piece, size);
        at = in.c_str();
    }

    template <class T> void sharkfuzz_read(T &value) { read(value); }

    // A node that is given by its value.
    template <class Node> void sharkfuzz_read(Node *&node, Node *root) {
        node = new Node(0);
        read(node->val);
        std::vector<Node *> slots(1, root);
        for (std::size_t slot = 0; slot < slots.size(); slot++) {
            if (!slots[slot]) continue;
            if (slots[slot]->val == node->val) node = slots[slot];
            slots.push_back(slots[slot]->left);
            slots.push_back(slots[slot]->right);
        }
    }

    template <class T> void sharkfuzz_answer(const T &value) {
        write(value);
        finish();
    }

    template <class Node> void sharkfuzz_answer_value(Node *node) {
        out += node ? std::to_string(node->val) : "null";
        finish();
    }

    template <class T> void sharkfuzz_answer_start(std::vector<T> &values, long long length) {
        if (length < 0 || length > static_cast<long long>(values.size()))
            fail("the length that was returned is outside the array");
        values.resize(static_cast<std::size_t>(length));
        sharkfuzz_answer(values);
    }

    // `call` takes a method's name, reads its arguments, and says whether there is such a method.
    template <class Call> void sharkfuzz_answer_calls(Call call) {
        out += "[null";
        next();
        for (at++; !ends(); ends()) {
            std::string name;
            at++;
            read(name);
            out += ',';
            if (!call(name)) fail("the class has no public method " + name);
            if (out.back() == ',') out += "null";
        }
        out += ']';
        finish();
    }

    template <class T> void sharkfuzz_add(const T &value) { write(value); }

private:
    template <bool holds> using when = typename std::enable_if<holds>::type;

    std::string in, out = "\x1e";
    const char *at;

    static void fail(const std::string &why) {
        std::fprintf(stderr, "%s\n", why.c_str());
        std::exit(1);
    }

    void finish() {
        out += '\n';
        std::fwrite(out.data(), 1, out.size(), stdout);
        std::fflush(stdout);
    }

    char next() {
        while (*at == ',' || *at == '\n' || *at == '\r') at++;
        return *at;
    }

    void pass_word() {
        while (*at >= 'a' && *at <= 'z') at++;
    }

    // Passes the end of a list, if that comes next.
    bool ends() {
        if (!next()) fail("an argument is not of its parameter's type");
        return *at == ']' && ++at;
    }

    void read(bool &value) {
        value = next() == 't';
        pass_word();
    }

    void read(char &value) {
        std::string text;
        read(text);
        value = text[0];
    }

    void read(std::string &value) {
        next();
        for (at++; *at && *at != '"'; at++) {
            if (*at != '\\') {
                value += *at;
            } else if (*++at == 'u') {
                value += static_cast<char>(std::stoi(std::string(at + 1, 4), nullptr, 16));
                at += 4;
            } else {
                std::size_t known = std::string("bfnrt").find(*at);
                value += known == std::string::npos ? *at : "\b\f\n\r\t"[known];
            }
        }
        at += *at == '"';
    }

    template <class T> when<std::is_arithmetic<T>::value> read(T &value) {
        next();
        char *end;
        if (std::is_integral<T>::value) {
            long long whole = std::strtoll(at, &end, 10);
            value = static_cast<T>(whole);
            if (end == at || *end == '.' || static_cast<long long>(value) != whole)
                fail("the argument " + std::to_string(whole) + " does not fit its parameter's type");
        } else {
            value = static_cast<T>(std::strtod(at, &end));
        }
        at = end;
    }

    template <class T> void read(std::vector<T> &values) {
        next();
        for (at++; !ends();) {
            T value{};
            read(value);
            values.push_back(static_cast<T &&>(value));
        }
        // With no spare room, the sanitizers see an access just past the end.
        values.shrink_to_fit();
    }

    template <class Node> auto read(Node *&head) -> decltype(void(head->next)) {
        Node **end = &head;
        next();
        for (at++; !ends(); end = &(*end)->next) {
            *end = new Node(0);
            read((*end)->val);
        }
        *end = nullptr;
    }

    template <class Node> auto read(Node *&root) -> decltype(void(root->left)) {
        std::vector<Node **> slots(1, &root);
        root = nullptr;
        next();
        at++;
        for (std::size_t slot = 0; !ends(); slot++) {
            if (*at == 'n') {
                pass_word();
                continue;
            }
            Node *node = *slots.at(slot) = new Node(0);
            read(node->val);
            slots.push_back(&node->left);
            slots.push_back(&node->right);
        }
    }

    // In an N-ary tree, each `null` starts the children of the next node.
    template <class Node> auto read(Node *&root) -> decltype(void(root->children)) {
        std::vector<Node *> nodes;
        std::size_t nulls = 0;
        next();
        for (at++; !ends();) {
            if (*at == 'n') {
                pass_word();
                nulls++;
                continue;
            }
            Node *node = new Node(0);
            read(node->val);
            if (!nodes.empty()) nodes.at(nulls ? nulls - 1 : 0)->children.push_back(node);
            nodes.push_back(node);
        }
        root = nodes.empty() ? nullptr : nodes[0];
    }

    void write(bool value) { out += value ? "true" : "false"; }

    void write(char value) { write(std::string(1, value)); }

    void write(const char *value) { write(std::string(value)); }

    void write(const std::string &value) {
        out += '"';
        for (char letter : value) {
            if (letter == '"' || letter == '\\') out += '\\';
            if (static_cast<unsigned char>(letter) < ' ') {
                out += letter < 16 ? "\\u000" : "\\u001";
                letter = "0123456789abcdef"[letter & 15];
            }
            out += letter;
        }
        out += '"';
    }

    template <class T> when<std::is_integral<T>::value> write(T value) { out += std::to_string(value); }

    template <class T> when<std::is_floating_point<T>::value> write(T value) {
        char digits[32];
        double real = static_cast<double>(value);
        std::snprintf(digits, sizeof digits, "%.15g", real);
        if (std::strtod(digits, nullptr) != real) std::snprintf(digits, sizeof digits, "%.17g", real);
        out += digits;
        if (std::string(digits).find_first_of(".en") == std::string::npos) out += ".0";
    }

    template <class List> auto write(const List &values) -> decltype(void(values.begin())) {
        out += '[';
        for (const typename List::value_type &value : values) {
            write(value);
            out += ',';
        }
        close();
    }

    template <class Pair> auto write(const Pair &pair) -> decltype(void(pair.second)) {
        out += '[';
        write(pair.first);
        out += ',';
        write(pair.second);
        close();
    }

    template <class Node> auto write(Node *node) -> decltype(void(node->next)) {
        out += '[';
        for (std::size_t count = 0; node; node = node->next) write_node(node, ++count);
        close();
    }

    template <class Node> auto write(Node *root) -> decltype(void(root->left)) {
        std::vector<Node *> slots(1, root);
        out += '[';
        std::size_t end = out.size();
        for (std::size_t slot = 0; slot < slots.size(); slot++) {
            Node *node = slots[slot];
            write_node(node, slot);
            if (!node) continue;
            end = out.size();
            slots.push_back(node->left);
            slots.push_back(node->right);
        }
        out.resize(end);
        close();
    }

    template <class Node> void write_node(Node *node, std::size_t count) {
        if (count > 2000000) fail("the nodes of the answer form a cycle");
        out += node ? std::to_string(node->val) + ',' : "null,";
    }

    void close() {
        if (out.back() == ',') out.pop_back();
        out += ']';
    }
};
