## Loading a problem

problem-unreadable-folder = cannot read the problem folder { $folder }: { $cause }
problem-not-a-folder = { $folder } is not a problem folder: it has no reference such as correct.py or
    brute.py, no generator, no validator, no input.spec and no *.in file
problem-no-file = there is no file { $path }
problem-empty-key = `{ $key }` is empty; name a file there, or remove the key
problem-path-outside = the path `{ $path }` leads out of the package
problem-unsupported = `{ $what }` is not supported
problem-bad-time = give a time above zero, such as 500ms or 2s, and not `{ $value }`
problem-meant-milliseconds = a bare { $value } counts seconds, which is likely a slip; write
    { $value }ms, or { $value }s if you mean it
problem-meant-seconds = a bare { $value } counts milliseconds here, which is likely a slip; write
    { $value }s, or { $value }ms if you mean it
problem-key-slip = there is no key `{ $key }`; it is likely a slip for `{ $meant }`
problem-bad-size = `{ $key }` must be a size above zero, and not `{ $value }`
problem-bad-factor = a time multiplier must be a number from 1 to 1000, and not `{ $value }`
problem-bad-tolerance = a tolerance must be a small number such as 1e-6, and not `{ $value }`
problem-no-element = <{ $parent }> has no <{ $tag }>
problem-no-generator = the command `{ $command }` names none of the package's executables
problem-many-files = `{ $command }` writes several tests at once, which is not supported. Use the full
    package, in which the tests are files
problem-included-code = code that is added to each submission is not supported
problem-extra-files = a case with further files is not supported
problem-too-deep = the groups of cases are nested too deeply
problem-no-output-validator = it asks for an output validator, but the package has none
problem-unknown-output-validator = the package has no output validator `{ $name }`
problem-validator-left-out = the validator { $path } is in a language that is not supported, so its
    rules are not checked
problem-samples-of-many = the samples here belong to other sources, or to several ({ $sources }). They
    may be of different problems, so none is used unless just one of these is the solution
problem-samples-are-dialogues = { $path } is for an interactive problem, so its samples are not inputs
    and are left out
problem-spec-refuses = the spec is wrong, since it refuses the problem's own case { $path }: { $why }
problem-script-unread = the .ctd validator cannot be read as a spec, and nothing else makes cases. Give a --spec
problem-many-answers = this problem has several right answers, so a checker is needed. Without --checker, an
    output that differs is only shown as DIFF
problem-own-output = { $path } is not taken as an answer, since it seems to come from your own program.
    If it is the right answer, give it the extension .ans
problem-unmeasured-limit = the package states no time limit, and no accepted solution could be timed on a test
    here. So the limit is { $seconds } s; --time-limit sets another
problem-measured-limit = the package states no time limit. By its rule, its submissions give
    { $seconds } s on this machine; --time-limit sets another

## A problem's own programs

problem-role-reference = reference
problem-role-generator = generator
problem-role-validator = validator
problem-role-checker = checker
problem-role-interactor = interactor
problem-helper-unbuilt = the { $role } { $name } does not compile:{ -newline }{ $words }
problem-helper-failed = the { $role } { $name } failed: { $failure }
problem-unexpected-success = it exited with 0, where 42 or 43 is its verdict
problem-prints-verdict = the { $role } { $name } says `{ $words }` of something wrong, but exits as if it
    were right. Only its exit code counts: make it exit with 1 there, or in a Kattis package with 43
problem-accepts-anything = the { $role } { $name } accepted every wrong output that it was tried on, so
    it would pass any solution. Only its exit code counts: make it exit with 1 on a wrong answer, or
    in a Kattis package with 43
problem-answers-are-notes = the package's .ans files are notes for its output validator, and not right
    outputs. A new case has none, so where the reference's output cannot stand in, only crashes and
    limits are checked
problem-no-output-file = it did not write { $name }, which is where this problem wants the answer
problem-turned-down = the reference turns it down
problem-refused = the validator { $name } refuses it: { $why }
problem-too-large = an input may take at most { $megabytes } MB
problem-unreadable = { $name } failed while reading: { $exception }
problem-missing-flush = it waits for the interactor, which waits for it: most likely it did not
    flush its output, or else it reads more than is sent
problem-reference-rejected = the interactor rejects the reference: { $why }

ctd-syntax = line { $line } is not valid checktestdata
ctd-fault = line { $line } cannot be carried out: a variable is unset or of the wrong type, or a loop
    does not end
ctd-mismatch = line { $line }, column { $column } breaks the rule in the validator's line { $rule }
ctd-surplus = the input should end in line { $line }

## `init`

init-kept = { $path } is there already, and was left as it is.
init-wrote = Wrote { $path }, for { $programs } and { $cases }.
init-wrote-bare = Wrote { $path }. The folder has { $cases }, and no program such as brute.py or gen.py.
init-learned-spec = Wrote { $path }. It is a guess from the cases here: put in the bounds and the rules
    of the statement, or a right solution may be failed on an illegal input.
init-empty-spec = Wrote { $path } with only an example, for you to fill in: { $why }
init-config-header = With this file here, `sharkfuzz check SOLUTION` needs no options. Options override it.
init-config-judging = `sharkfuzz check --help` lists the judges.{ -newline }The limits are the statement's.
init-spec-example = Each line here stands for a line of the input. For example:{ -newline }n:1..2e5{ -newline }a[n]:1..1e9

## Libraries

library-none = there is no folder of that name, and no library to look for { $problem } in. To add
    testcase.ac's, run:{ -newline }{"  "}{ -library-command }{ -newline }{ -library-go-on }
library-added = Added { $source }. Name its problems by number, as in `--problem 7576`.
library-known = { $source } has been added before, and is up to date.
library-runs-programs = A library's generators, references, validators and checkers are programs that
    run on this machine, with your rights and no sandbox. Add only a library that you trust.
library-updated = { $source } is up to date.
library-in-place = { $source } is a folder, and is used as it is.
library-removed = Removed { $source } from the libraries.
library-not-added = { $source } is not among the libraries; `sharkfuzz library list` shows them
library-empty = there is no library yet. To add testcase.ac's, run:{ -newline }{"  "}{ -library-command }
library-no-home = there is no place to keep libraries: set HOME
-library-command = sharkfuzz library add https://github.com/testcase-ac/testcase-ac
library-lacks = no library has the problem { $problem }; `sharkfuzz library update` fetches new ones.
    { -library-go-on }
library-unknown-address = { $address } is not the address of a problem on BOJ or testcase.ac
library-wrong-layout = { $source } is not a library: it has no folder such as testcase/boj
library-git-failed = `git { $command }` failed:{ -newline }{ $words }
library-damaged = the library in { $folder } cannot be read; `sharkfuzz library update` fetches it
    again. { $why }
library-has-changes = the library was not removed, since you have changed or added files in its clone
    { $folder }, such as { $files }. Save what you need, delete that folder, and remove it again
library-has-commits = the clone { $folder } has commits of your own, and was left as it is. Save them,
    delete that folder, and run the command again
library-not-updated = the clone { $folder } was left as it is, since the update would replace files
    that you have changed or added, such as { $files }. Move them away, and update again
