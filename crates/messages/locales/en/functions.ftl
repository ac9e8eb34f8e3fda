## Solutions that are functions

function-sql = SQL and data frame problems are not supported
function-design = `{ $name }` is a design class, but the problem is about one function and lists no calls. That is not
    supported. If one function of the class is meant, name it with --function
function-random = a design class whose answers are random is not supported
function-order-of-calls = some sequences of calls are illegal, and the statement's rule for them was not understood
function-tested = This was not fully understood. Without --spec, inputs that seem to break it are left out: { $sentence }
function-matched = The statement does not name what this bounds, so that was guessed: { $sentence }
function-may-break = This input was made up, and nothing held it to a promise of the statement, so a right program may
    fail on it: { $sentence }
function-rests-on-guess = This input was made up from a form that only the examples give. The story may ask for more,
    so a right program may fail on it. The guess is `{ $guess }`.
function-unanswered = This input was made up, and the statement seems to promise more than was read, so a right
    program may fail on it. The reference has no answer for this one, which the spec allows:{ -newline }{ $input }
function-threads = problems with threads are not supported
function-objects = problems that pass or expect functions or objects, as LeetCode's JavaScript exercises do, are not supported
function-prototype = problems that add a method to `{ $name }.prototype` are not supported
function-foreign-nodes = `{ $name }` is made of LeetCode's `{ $kind }` ("{ $words }"), which is not supported. ListNode and
    TreeNode are, and an N-ary tree's Node as an argument
function-cycle = linked lists with cycles are not supported
function-interactive = problems that give the solution an API to call are not supported
function-custom-judge = this problem has a custom judge that looks at more than the returned value, which is not supported
function-language = a function in { $language } cannot be called; Python, Java, C++ and JavaScript can
function-python2 = Python 2 is not supported, and `{ $sign }` in LeetCode's template for it would not run alike in
    Python 3. If the file is Python 3, write `class Solution:`
function-library = `{ $name }` is from a JavaScript library that is not supported, such as lodash or LeetCode's
    former priority queues. Define it in the file
function-package = this needs the Python package { $name }, which LeetCode has: pip install { $name }
function-foreign-type = `{ $name }` uses the type `{ $kind }`, which is not supported. Numbers, booleans, strings,
    arrays, ListNode and TreeNode are, and an N-ary tree's Node as an argument
function-not-found = there is no function to call: no `solution`, and no class `Solution`. Name one with --function
function-not-named = no solution or reference has a function `{ $name }`
function-in-doubt = any of { $names } may be the function to call. Name it with --function
function-unknown = nothing says what the function takes. Give a statement with examples, a solution or a reference
function-no-answer = `{ $name }` returns nothing, and has no argument that it could change
function-other-count = `{ $name }` takes { $takes } { $takes ->
        [one] argument
       *[other] arguments
    }, but the problem gives { $count }. A problem whose input is more than the arguments is not supported
function-other-type = `{ $name }` is declared as { $kind }, but the problem gives { $given }
function-node-by-value = `{ $name }` is a node that the problem gives by its value. That is supported only for one node of a tree before it
function-needs-clang = LeetCode compiles with Clang, and this needs what GCC lacks: { $what }
function-not-of-type = `{ $name }` must be of the type { $kind }
function-did-not-return = the program ended before the function returned
function-refuses-example = it refuses an example: { $why }
function-other-value = answer{ $place } should be `{ $expected }`, but is `{ $actual }`
function-other-length = answer{ $place } should have the length { $expected }, but has { $actual }
function-once-sorted = with both answers sorted, { $what }
function-needs-call = --any-order is for solutions that are functions

## A spec of arguments

call-not-arguments = an input is { $count } JSON { $count ->
        [one] value
       *[other] values, one a line
    }: { $names }
call-other-form = `{ $name }` does not have the form that the spec gives it
call-no-parameter = `{ $name }` is no parameter, and no length of one. The parameters are { $names }.
call-lacks = The spec says nothing of the parameter `{ $name }`.
call-surplus = No parameter is left for this. The parameters are { $names }.
call-misfit = This does not fit `{ $name }`, whose type is { $kind }.

## SWEA and titles

swea-unnumbered = On SWEA each answer follows the number of its test, as in `#1 7`.
library-no-title = no problem of a library has `{ $title }` in its title. { -library-go-on }
library-no-folder-or-title = `{ $title }` is no folder, and in the title of no problem of a library. { -library-go-on }
library-several-titles = `{ $title }` is no folder, and not the title of exactly one problem. Name one by its number: { $problems }
library-no-reference = The library has no accepted solution of this problem. { -library-go-on }
-library-go-on = To go on, save someone's accepted code and the statement, and run:{ -newline }{"  "}sharkfuzz check
    SOLUTION --reference ACCEPTED --statement STATEMENT
