//! How likely each edit is to be the fix, by family. `<=` for `<` is 1.
//!
//! Edits are tried in this order, so a weight decides how soon a fix is found, and whether it is
//! found within the budget. A number marked × multiplies the others. `scripts/planted-faults.py`
//! shows what a change here does.

/// × for any edit in a class for reading or printing, which its author has used many times before.
pub(super) const IN_STREAM_CLASS: f32 = 0.02;
/// × for arithmetic on a value as it is read. Where an edit of its use does as well, that is shown.
pub(super) const IN_READING: f32 = 0.5;

pub(super) mod operators {
    pub(crate) const EQUALS_CONFUSED: f32 = 3.0; // `=` for `==`, and the other way round
    pub(crate) const DROP_ONE: f32 = 0.9; // `a` for `a + 1`
    pub(crate) const DROP_SIGN: f32 = 0.4; // `a` for `-a` or `!a`
    pub(crate) const DROP_TEST: f32 = 0.35; // `a` for `a && b`
    pub(crate) const DROP_TERM: f32 = 0.15; // `a` for `a + b`
    pub(crate) const DROP_BOUND: f32 = 0.12; // `x < n` for `0 <= x < n`
    pub(crate) const DROP_PARENTHESES: f32 = 0.06;
    pub(crate) const ADD_PARENTHESES: f32 = 0.2;
    pub(crate) const NEGATE_TEST: f32 = 0.3;
    pub(crate) const COMPARE_TEST: f32 = 0.08; // `if n == 1` for `if n`
    pub(crate) const SWAP_TERMS: f32 = 0.2; // `b - a` for `a - b`
    pub(crate) const SWAP_TESTS: f32 = 0.05; // `b && a` for `a && b`
    pub(crate) const ROUND_UP: f32 = 0.25; // `(a + b - 1) / b` for `a / b`
    pub(crate) const REAL_DIVISION: f32 = 0.6; // `(double)a / b`, if the answer has a fraction
    pub(crate) const ABSOLUTE: f32 = 0.15; // `abs(a - b)` for `a - b`
    pub(crate) const OFF_BY_ONE: f32 = 0.35; // `a + 1` for `a`
    pub(crate) const INDEX_OFF_BY_ONE: f32 = 0.2;
    pub(crate) const OPERAND_OFF_BY_ONE: f32 = 0.12;
    pub(crate) const KEEP_BEST: f32 = 0.15; // `best = max(best, a)` for `best = a`
    pub(crate) const KEEP_BEST_OF_LITERAL: f32 = 0.015;
    pub(crate) const SCALE: f32 = 0.03; // `-a`, `a * 2` or `a / 2` for `a`
    pub(crate) const HALVE_OPERAND: f32 = 0.02;

    /// What an operator may have been meant to be.
    pub(crate) fn instead_of(operator: &str) -> &'static [(&'static str, f32)] {
        match operator {
            "<" => &[("<=", 1.0), (">", 0.4), (">=", 0.15), ("==", 0.1), ("!=", 0.1)],
            "<=" => &[("<", 1.0), (">=", 0.4), (">", 0.15), ("==", 0.2), ("!=", 0.05)],
            ">" => &[(">=", 1.0), ("<", 0.4), ("<=", 0.15), ("==", 0.1), ("!=", 0.15)],
            ">=" => &[(">", 1.0), ("<=", 0.4), ("<", 0.15), ("==", 0.2), ("!=", 0.05)],
            "==" => &[("!=", 0.4), ("<=", 0.45), (">=", 0.45), ("<", 0.15), (">", 0.15)],
            "===" => {
                &[("!==", 0.4), ("<=", 0.45), (">=", 0.45), ("==", 0.3), ("<", 0.15), (">", 0.15)]
            }
            "!=" => &[("==", 0.4), (">", 0.3), ("<", 0.3), ("<=", 0.1), (">=", 0.1)],
            "!==" => &[("===", 0.4), (">", 0.3), ("<", 0.3), ("!=", 0.3), ("<=", 0.1), (">=", 0.1)],
            "is" => &[("==", 0.5)],
            "in" => &[("not in", 0.3)],
            "not in" => &[("in", 0.3)],
            "&&" => &[("||", 0.5)],
            "||" => &[("&&", 0.5)],
            "and" => &[("or", 0.5)],
            "or" => &[("and", 0.5)],
            "+" => &[("-", 0.45), ("*", 0.15)],
            "-" => &[("+", 0.45)],
            "*" => &[("+", 0.25), ("/", 0.08)],
            "/" => &[("//", 0.9), ("%", 0.2), ("*", 0.1)],
            "//" => &[("%", 0.2), ("/", 0.2), ("*", 0.1)],
            "%" => &[("//", 0.2), ("/", 0.2)],
            "&" => &[("|", 0.3), ("^", 0.1), ("%", 0.1)],
            "|" => &[("&", 0.3), ("^", 0.2)],
            "^" => &[("|", 0.3), ("&", 0.1)],
            "<<" => &[(">>", 0.2), ("<", 0.1)],
            ">>" => &[("<<", 0.2), (">", 0.1)],
            "=" => &[("+=", 0.25), ("-=", 0.04)],
            "+=" => &[("=", 0.4), ("-=", 0.3), ("*=", 0.05)],
            "-=" => &[("+=", 0.4), ("=", 0.15)],
            "*=" => &[("+=", 0.2), ("=", 0.15)],
            "/=" => &[("//=", 0.9), ("%=", 0.15)],
            "//=" => &[("%=", 0.15)],
            "%=" => &[("//=", 0.15), ("/=", 0.15)],
            "|=" => &[("=", 0.2), ("&=", 0.2), ("^=", 0.1)],
            "++" => &[("--", 0.2)],
            "--" => &[("++", 0.2)],
            _ => &[],
        }
    }
}

pub(super) mod constants {
    pub(crate) const NEXT: f32 = 0.6; // one more or less
    pub(crate) const NEXT_BUT_ONE: f32 = 0.08;
    pub(crate) const ZERO: f32 = 0.3;
    pub(crate) const ONE: f32 = 0.25;
    pub(crate) const MINUS_ONE: f32 = 0.15;
    pub(crate) const OPPOSITE: f32 = 0.2;
    pub(crate) const FROM_ELSEWHERE: f32 = 0.04; // another number of the program's
    pub(crate) const ANSWER_AS_RESULT: f32 = 0.5; // the right answer, where it is printed
    pub(crate) const ANSWER: f32 = 0.01;
    pub(crate) const TENFOLD: f32 = 0.3;
    pub(crate) const TENTH: f32 = 0.1;
    pub(crate) const DOUBLE: f32 = 0.15;
    pub(crate) const HUNDREDFOLD: f32 = 0.1;
    pub(crate) const LARGER_INFINITY: [f32; 3] = [0.7, 0.2, 0.45]; // 1e9, 2e9, 1e18
    pub(crate) const LARGER_POWER: f32 = 0.5; // `10 ** 18` for `10 ** 9`
    pub(crate) const START_AT_INFINITY: [f32; 4] = [0.2, 0.12, 0.08, 0.05]; // ∓1e9, ∓1e18
    pub(crate) const REAL_DIVISOR: f32 = 0.1; // `/ 2.0` for `/ 2`
    pub(crate) const OTHER_LIMIT: f32 = 0.3; // `INT_MIN` for `INT_MAX`
    pub(crate) const OTHER_TRUTH: f32 = 0.5;
    pub(crate) const ANSWER_WORD: f32 = 2.0; // the word that the right answer has
    pub(crate) const ANSWER_CASE: f32 = 1.5; // `Yes` and `No` for `YES` and `NO`
    pub(crate) const ALPHABET: f32 = 2.0; // for a mistyped one
    pub(crate) const OTHER_WORD: f32 = 0.12;
    pub(crate) const OTHER_FORMAT: f32 = 0.3; // `%lld` for `%d`
    pub(crate) const ADD_LINE_BREAK: f32 = 0.15;
    pub(crate) const ADD_SPACE: f32 = 0.1;
}

pub(super) mod names {
    pub(crate) const OTHER_VARIABLE: f32 = 0.8; // shared among all that fit
    pub(crate) const SPELT_ALIKE: f32 = 3.0; // × for its share
    pub(crate) const USED_NEARBY: f32 = 2.0; // ×
    pub(crate) const NEVER_READ: f32 = 3.0; // ×
    pub(crate) const GLOBAL_FOR_LOCAL: f32 = 0.6; // ×
    pub(crate) const NAME_WAS_RIGHT: f32 = 3.0; // the share that goes to no edit
    pub(crate) const OTHER_FIELD: f32 = 0.6; // shared
    pub(crate) const NAME_FOR_NUMBER: f32 = 0.35; // shared
    pub(crate) const NAME_IN_TABLE: f32 = 0.02; // the same, in a long list
    pub(crate) const FIRST_ELEMENT: f32 = 0.05; // `best = a[0]` for `best = 0`
    pub(crate) const NUMBER_FOR_VALUE: f32 = 0.08; // 0 or 1, for what is assigned or printed
    pub(crate) const NUMBER_FOR_NAME: f32 = 0.025;
    pub(crate) const TWO_FOR_NAME: f32 = 0.012; // as a factor or an argument
    pub(crate) const ELEMENT_FOR_INDEX: f32 = 0.04; // `a[i]` for `i`
    pub(crate) const INDEX_FOR_ELEMENT: f32 = 0.03;
    pub(crate) const SWAP_INDICES: f32 = 0.35;
    pub(crate) const SWAP_NEIGHBOURS: f32 = 0.2; // two arguments or items
    pub(crate) const SWAP_ITEMS: f32 = 0.06;
}

/// A dialect proposes most of these.
pub(crate) mod library {
    pub(crate) const OTHER_FUNCTION: f32 = 0.5; // `max` for `min`
    pub(crate) const FUNCTION_AS_NAMED: f32 = 1.5; // the same, in `max_y = min(a, b)`
    pub(crate) const TWIN_FUNCTION: f32 = 1.2; // `chmax` for `chmin`, before an edit inside either
    pub(crate) const DROP_CALL: f32 = 0.1; // `a` for `max(a, b)`
    pub(crate) const DEEPER_RECURSION: f32 = 5.0;
    pub(crate) const CALL_MAIN: f32 = 5.0;
    pub(crate) const DROP_PROMPTS: f32 = 5.0; // `input()` for `input("n = ")`
    pub(crate) const SLICE_ITEMS: f32 = 0.15; // `*a[1:]` for `*a`
    pub(crate) const SEPARATE_ROWS: f32 = 1.5; // for `[[0] * m] * n`
    pub(crate) const COMPARE_WITH_EACH: f32 = 3.0; // for `x == 1 or 2`
    pub(crate) const COPY_LIST: f32 = 0.2;
    pub(crate) const EQUAL_CONTENTS: f32 = 1.0; // `a.equals(b)` for `a == b`
    pub(crate) const PRINT_ITEMS: f32 = 1.0; // a list, without its brackets
    pub(crate) const SORT_AS_NUMBERS: f32 = 1.0;
    pub(crate) const SORT_DOWNWARDS: f32 = 0.2;
    pub(crate) const SORT_BY_SECOND: f32 = 0.15;
    pub(crate) const OTHER_ORDER: f32 = 0.1; // `sorted(a)` or `reversed(a)` for `a`
    pub(crate) const OTHER_END: f32 = 0.4; // `pop(0)` for `pop()`
    pub(crate) const COUNT_FROM_ONE: f32 = 0.2;
    pub(crate) const COUNT_FROM_OUTER: f32 = 0.15; // `range(i, n)` for `range(n)`
    pub(crate) const STRIP_LINE: f32 = 0.5;
    pub(crate) const CLEAN_WORDS: f32 = 0.3; // `trim` before `split`, or `Number` after it
    pub(crate) const TO_NUMBER: f32 = 0.1;
    pub(crate) const ROUND_DOWN: f32 = 0.6;
    pub(crate) const ADDRESS_CONFUSED: f32 = 2.0; // `&n` for `n` in `scanf`, and not in `printf`
    pub(crate) const CAST_AS_PRINTED: f32 = 2.0; // `(int)x` for a real number under `%d`
    pub(crate) const SIGNED_SIZE: f32 = 0.5; // `(int)a.size() - 1`
    pub(crate) const COMMA_IN_TEMPLATE: f32 = 0.8; // between the parts of a key
    pub(crate) const COMMA_IN_SUM: f32 = 0.2;
}

pub(super) mod modulus {
    pub(crate) const REDUCE: f32 = 0.5;
    pub(crate) const REDUCE_INNER_PRODUCT: f32 = 0.3;
    pub(crate) const COUNT_FROM_ONE: f32 = 0.1; // `(i - 1) % n + 1` for `i % n`
    pub(crate) const NOT_IN_PROGRAM: f32 = 0.9; // ×
}

pub(super) mod reals {
    pub(crate) const TOLERATE: f32 = 0.3; // `a <= b + 1e-9` for `a <= b`
    pub(crate) const OTHER_TOLERANCE: f32 = 0.4;
    pub(crate) const POWERS_OF_TEN: [(f64, f32); 3] = [(-1.0, 1.0), (-3.0, 0.9), (3.0, 0.3)]; // ×
    pub(crate) const LARGER_INFINITY: f32 = 0.5;
    pub(crate) const DOUBLE_FOR_FLOAT: f32 = 1.0;
}

pub(super) mod repeats {
    pub(crate) const RARE_LITERAL: f32 = 1.0; // × the weight of the single edit
    pub(crate) const NAME_OR_SMALL_NUMBER: f32 = 0.15; // ×
    pub(crate) const OTHER: f32 = 0.4; // ×
    pub(crate) const MIRRORED: f32 = 0.3; // ×, `x` for `y` and `y` for `x`
    pub(crate) const LEAST_TO_MIRROR: f32 = 0.08;
}

pub(super) mod guards {
    pub(crate) const NOT_EMPTY: f32 = 0.3;
    pub(crate) const NOT_SENTINEL: f32 = 0.25; // `d != -1`
    pub(crate) const NOT_ZERO: f32 = 0.12;
    pub(crate) const POSITIVE: f32 = 0.15;
    pub(crate) const NOT_NEGATIVE: f32 = 0.08;
    pub(crate) const BELOW_BOUND: f32 = 0.03;
    pub(crate) const UP_TO_BOUND: f32 = 0.02;
    pub(crate) const OTHER_COMPARISON: f32 = 0.03; // `a == 0`, `a > 1`, `a != b`
    pub(crate) const OTHER_ORDER: f32 = 0.015; // `a < b`
    pub(crate) const NOT_AS_IN_INPUT: f32 = 0.06; // `n != 1`, if the failing input has that
    pub(crate) const READ_ONLY_LATER: f32 = 0.4; // × for a number that only the body reads
    pub(crate) const INDEX_NOT_NEGATIVE: f32 = 0.2;
    pub(crate) const INDEX_BELOW_BOUND: f32 = 0.15;
    pub(crate) const INDEX_UP_TO_BOUND: f32 = 0.05;
    pub(crate) const SUM_BELOW_BOUND: f32 = 0.12; // `i + 1 < n`
    pub(crate) const UNMARKED: f32 = 0.15; // `!seen[y][x]`
    pub(crate) const CELL_AS_ELSEWHERE: f32 = 0.1; // `grid[y][x] != '#'`
    pub(crate) const OTHER_CHARACTER: f32 = 0.15; // `c != 'y'`, if the failing input has one
    pub(crate) const TEST_OF_OTHER_LIST: f32 = 0.1;
    pub(crate) const TEST_FROM_ELSEWHERE: f32 = 0.04;
    pub(crate) const DENIAL_FROM_ELSEWHERE: f32 = 0.02;
    pub(crate) const AND_OR: [f32; 2] = [1.0, 0.25]; // × for joining it with `and`, and with `or`
    pub(crate) const AND_OR_IN_SKIP: [f32; 2] = [0.4, 1.0]; // ×, before a `continue`
    pub(crate) const AND_OR_IN_FOR: [f32; 2] = [0.1, 0.0]; // ×
    pub(crate) const NEW_IF: f32 = 0.15; // ×
    pub(crate) const IF_SENTINEL: f32 = 0.3; // `d == INF ? -1 : d` for `d`
    pub(crate) const IF_NEGATIVE: f32 = 0.1;
    pub(crate) const IF_ZERO: f32 = 0.05;
}

/// A dialect proposes some of these.
pub(crate) mod ties {
    pub(crate) const SECOND_KEY: f32 = 0.6;
    pub(crate) const SECOND_KEY_DOWNWARDS: f32 = 0.4;
    pub(crate) const ITEM_AS_KEY: f32 = 0.7; // divided by the item's rank
    pub(crate) const NEGATE_KEY: f32 = 0.25;
    pub(crate) const SECOND_TEST: f32 = 0.3; // of a best so far
    pub(crate) const THIRD_TEST: f32 = 0.25;
    pub(crate) const UPDATE_BEST: f32 = 0.1;
}

pub(super) mod statements {
    pub(crate) const DROP: f32 = 0.45;
    pub(crate) const DROP_IF: f32 = 0.3;
    pub(crate) const DROP_OTHER: f32 = 0.08; // a loop or a `return`
    pub(crate) const CALL_FOR_RETURN: f32 = 0.4; // `f()` for `return f()`
    pub(crate) const OTHER_JUMP: f32 = 0.35;
    pub(crate) const ADD_JUMP: f32 = 0.15;
    pub(crate) const ELSE_BREAK: f32 = 0.1;
    pub(crate) const MOVE_DOWN: f32 = 0.1;
    pub(crate) const MOVE_UP: f32 = 0.06;
    pub(crate) const MOVE_LAST_OUT: f32 = 0.25; // of its block
    pub(crate) const MOVE_FIRST_OUT: f32 = 0.2;
    pub(crate) const MOVE_OUT: f32 = 0.05;
    pub(crate) const MOVE_IN: f32 = 0.2;
    pub(crate) const HOIST: f32 = 0.15; // a declaration, out of its loop
    pub(crate) const IF_FOR_ELSE_IF: f32 = 0.3;
    pub(crate) const WHILE_FOR_IF: f32 = 0.1;
    pub(crate) const IF_FOR_WHILE: f32 = 0.05;
    pub(crate) const ALWAYS: f32 = 0.15; // `true` for a condition
    pub(crate) const ALWAYS_ELSE: f32 = 0.1;
    pub(crate) const NEVER: f32 = 0.01;
    pub(crate) const COUNT_BACKWARDS: f32 = 0.15;
}

pub(super) mod special_cases {
    pub(crate) const ONE_VALUE: f32 = 0.02; // `n == 1`
    pub(crate) const FEW_VALUES: f32 = 0.008; // `n <= 2`
    pub(crate) const EQUAL: f32 = 0.008; // `n == m`
    pub(crate) const PAIR: f32 = 0.006; // `n == 1 && m == 1`
    pub(crate) const AT_THE_RESULT: f32 = 0.6; // ×, beside answering as soon as the input is read
}

pub(super) mod terms {
    pub(crate) const ADD: f32 = 0.02; // `a + b` for `a`
    pub(crate) const SUBTRACT: f32 = 0.018;
    pub(crate) const SUBTRACT_FROM: f32 = 0.012; // `n - a`
    pub(crate) const MULTIPLY: f32 = 0.01;
    pub(crate) const DIVIDE: f32 = 0.01; // of a result
    pub(crate) const DOUBLE: f32 = 0.03; // of a bound
    pub(crate) const ABSOLUTE: f32 = 0.015;
    pub(crate) const NOT_NEGATIVE: f32 = 0.04; // `max(0, a - b)`
    pub(crate) const OTHER_EXPRESSION: f32 = 0.04;
    pub(crate) const NAME_FOR_FORMULA: f32 = 0.015; // `m` for `n + 1`
    pub(crate) const OTHER_TEST: f32 = 0.015; // `a == b` for any comparison
    pub(crate) const IN_RESULT: f32 = 2.0; // × for all of these
    pub(crate) const IN_INDEX: f32 = 0.6; // ×
}

pub(super) mod printing {
    pub(crate) const FORMAT: f32 = 0.7; // the digits that the right answer has
    pub(crate) const FILL_PRINT: f32 = 0.5; // `print(a)` for `print()`
    pub(crate) const PRINT_ANSWER: f32 = 0.2; // where nothing is printed
    pub(crate) const DROP_PRINTS: f32 = 0.15; // divided by their number
    pub(crate) const DROP_SURPLUS: f32 = 2.5; // the same, where the output has too much
}

pub(super) mod resets {
    pub(crate) const USED_HERE: f32 = 0.25;
    pub(crate) const USED_ELSEWHERE: f32 = 0.04;
    pub(crate) const COPIED_STEP: f32 = 0.02; // any statement from elsewhere
    pub(crate) const STARTING_ROUND: f32 = 1.0; // × for where it goes
    pub(crate) const STARTING_BRANCH: f32 = 0.2; // ×
    pub(crate) const ENDING_BLOCK: f32 = 0.7; // ×
    pub(crate) const BEFORE_WORK: f32 = 0.3; // ×, a loop or a call
    pub(crate) const AFTER_WORK: f32 = 0.15; // ×
    pub(crate) const IN_ELSE: f32 = 0.15;
}

pub(super) mod marks {
    pub(crate) const TAKE_OFF: f32 = 0.4;
    pub(crate) const REVERSE_EDGE: f32 = 0.4; // `g[v].append(u)` after `g[u].append(v)`
    pub(crate) const PUT_ON: f32 = 0.12;
}

pub(super) mod sorts {
    pub(crate) const AFTER_READING: f32 = 0.2;
}

pub(super) mod widths {
    pub(crate) const IF_OVERFLOWS: f32 = 4.0; // × for all that follow, by the clues
    pub(crate) const OTHERWISE: f32 = 0.02; // ×
    pub(crate) const PRODUCT: f32 = 0.5;
    pub(crate) const BLAMED_PRODUCT: f32 = 1.0; // on the line of the crash
    pub(crate) const PRODUCT_ANYWAY: f32 = 0.05; // added, whatever the clues say
    pub(crate) const ALL_THAT_GROW: f32 = 0.9;
    pub(crate) const ALL: f32 = 0.6;
    pub(crate) const ANY_VARIABLE: f32 = 0.2; // one variable's is the sum of those that hold
    pub(crate) const GROWS: f32 = 1.0;
    pub(crate) const ON_BLAMED_LINE: f32 = 0.7;
    pub(crate) const PRINTED: f32 = 0.3;
    pub(crate) const MOST_FOR_VARIABLE: f32 = 2.0;
}

pub(super) mod sizes {
    pub(crate) const LARGER: f32 = 0.3;
    pub(crate) const LARGER_ON_BLAMED_LINE: f32 = 4.0;
    pub(crate) const IF_OVERRUNS: f32 = 2.0; // × for those two, by the clues
    pub(crate) const OTHERWISE: f32 = 0.3; // ×
    pub(crate) const BY_FACTOR: [(i64, f32); 4] = [(1, 1.0), (10, 0.9), (100, 0.3), (4, 0.2)]; // ×
    pub(crate) const ONE_MORE: f32 = 0.1; // `a[n + 1]` for `a[n]`
    pub(crate) const ONE_MORE_ON_BLAMED_LINE: f32 = 2.0;
    pub(crate) const FIRST_VALUE: f32 = 1.0;
    pub(crate) const FIRST_VALUE_SET_LATER: f32 = 0.05;
    pub(crate) const IF_UNSTABLE: f32 = 6.0; // × for those two
    pub(crate) const ONE_AS_FIRST_VALUE: f32 = 0.4; // ×, beside 0
}

pub(super) mod borrowed {
    pub(crate) const CONSTANT: f32 = 0.8; // × how like the user's it is
    pub(crate) const ANY_CONSTANT: f32 = 0.03; // added
    pub(crate) const PIECE: f32 = 0.9; // × the square of how like the user's it is
    pub(crate) const ANY_PIECE: f32 = 0.04; // added
    pub(crate) const AGREED: f32 = 0.2; // × for each of the two that the other program has too
    pub(crate) const TEST: f32 = 0.1; // joined to a condition
    pub(crate) const DENIED_TEST: f32 = 0.05;
    pub(crate) const STATEMENT: f32 = 0.4; // × how like its neighbours the user's are
    pub(crate) const SPECIAL_CASE: f32 = 0.25;
    pub(crate) const TYPE: f32 = 0.5;
    pub(crate) const MODULUS: f32 = 0.3; // × the weight of a remainder by one of the user's

    // All but constants are also multiplied by a score for each name, which is the sum of these.
    pub(crate) const SAME_NAME: f32 = 0.45;
    pub(crate) const READ_ALIKE: f32 = 0.6; // at the same place in the input
    pub(crate) const SAME_VALUE: f32 = 0.6;
    pub(crate) const USED_ALIKE: f32 = 0.7; // × how alike
    pub(crate) const OF_ANOTHER_KIND: f32 = 0.4; // × if only one is read, or is a list
    pub(crate) const USED_THERE: f32 = 0.35; // in the code that is replaced
    pub(crate) const VALUE_FOR_NAME: f32 = 0.6; // the score of a value that stands for its name
}
