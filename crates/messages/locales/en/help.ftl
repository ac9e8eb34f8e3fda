## --help: the commands

help = Finds the input on which your solution is wrong, shrinks it, and points at the faulty line.{
    -newline }The problem is Baby Shark (BOJ 16236) unless you give another.
help-examples = Examples:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.cpp --problem 7576{
    -newline }{ -newline }Exit codes: 0 all passed, 1 a solution failed, 2 an error, 3 too little evidence, 130 interrupted.
help-check = Find, shrink, explain and save a counterexample
help-check-examples = Examples:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.py --reference brute.py --generator 'gen.py 5 {"{"}seed{"}"}'{
    -newline }  sharkfuzz check class/ --problem 7576 --csv marks.csv
help-judge = Give a verdict, time and memory for every stored case
help-judge-examples = Examples:{
    -newline }  sharkfuzz judge solution.py{
    -newline }  sharkfuzz judge Main.java --corpus samples/
help-shrink = Minimise a failing input that you already have
help-shrink-examples = Example:{
    -newline }  sharkfuzz shrink solution.py --input big.txt
help-init = Make this folder a problem, so that `check` needs no options in it
help-infer = Learn an input spec from a statement, a generator or samples
help-infer-examples = Examples:{
    -newline }  sharkfuzz infer --statement task.md > input.spec{
    -newline }  sharkfuzz infer --generator gen.py > input.spec{
    -newline }  sharkfuzz infer sample-1.in sample-2.in
help-gen = Generate inputs
help-gen-examples = Examples:{
    -newline }  sharkfuzz gen --spec 'n:1..9; tree n' --count 3{
    -newline }  sharkfuzz gen --seed 7 --count 50 --out tests/
help-validate = Say whether an input is legal
help-validate-examples = Example:{
    -newline }  sharkfuzz validate --spec input.spec mine.txt
help-library = Keep collections of problems, for --problem NUMBER
help-library-examples = Example:{
    -newline }  sharkfuzz library add https://github.com/testcase-ac/testcase-ac
help-library-add = Add a folder or a git repository in testcase.ac's layout
help-library-update = Fetch the newest problems of each repository
help-library-list = Show the libraries, in the order in which they are searched
help-library-search = List the problems that have these words in their title
help-library-search-title = A part of a title
help-library-remove = Forget a library
help-distil = Write a few cases that catch as much as many
help-distil-examples = Examples:{
    -newline }  sharkfuzz distil --reference right.cpp --statement task.md --out tests/{
    -newline }  sharkfuzz distil --problem 7576 --against class/ --out tests/{
    -newline }  sharkfuzz distil my-grids/ --out few/
help-export = Write a problem's own cases to a folder, as .in/.out pairs
help-export-examples = Example:{
    -newline }  sharkfuzz export --problem 7576 --out tests/
help-solve = Print the answer for a Baby Shark grid
help-solve-examples = Examples:{
    -newline }  sharkfuzz solve grid.txt --trace{
    -newline }  sharkfuzz gen --count 1000 | sharkfuzz solve --many
help-list = Show the solvers, known mistakes, profiles and languages
help-merge = Join the JSON reports of shards
help-merge-examples = Examples:{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 1/2 --json > 1.json{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 2/2 --json > 2.json{
    -newline }  sharkfuzz merge 1.json 2.json
help-completions = Print a completion script for a shell
help-completions-examples = Example:{
    -newline }  source <(sharkfuzz completions bash)
help-subcommand = Print the help of a command

## --help: the headings

help-usage = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-main = Main options
help-heading-search = The search
help-heading-output = Output
help-heading-problem = More of the problem
help-heading-running = Running programs
help-heading-shark = Baby Shark
help-heading-general = General

## --help: the options. `help-COMMAND-OPTION` comes before `help-option-OPTION`.

help-option-problem = A problem folder or package, or a number or title in your library
help-option-reference = What counts as right; a brute force will do
help-option-statement = The problem's statement, or - for stdin; gives the samples, the limits and a spec
help-option-spec = The input's form and bounds, or a file of them: 'n:1..9; a[n]:1..n'
help-option-generator = A program that takes a seed and prints a case; may be repeated
help-option-time = Stop searching after this long [default: 5s]
help-option-solutions = Source files, folders of them, executables, built-in solvers or bug:ID
help-option-solution = A source file, an executable, a built-in solver or bug:ID
help-option-watch = Check again each time that a file is saved
help-option-seed = The same seed gives the same cases [default: a fresh one]
help-shrink-seed = The seed for the problem's generators [default: 0]
help-infer-seed = The seed for the problem's generators [default: 0]
help-option-cases = Stop after this many cases, with no time budget. All stored cases are still replayed
help-option-no-stored = Skip the samples and the stored and saved cases; generate only
help-option-corpus = Where finds are saved and replayed from [default: sharkfuzz-cases/PROBLEM]
help-judge-corpus = Judge this folder of .in/.out pairs [default: the problem's and the saved cases]
help-merge-corpus = Where finds are saved [default: the shards' own --corpus]
help-option-refresh-answers = Ask the reference again for the answers of saved cases
help-option-shrink-time = Stop shrinking a failure after this long [default: 20s]
help-option-explain-time = Look this long for the faulty line and a fix; 0 turns it off [default: 10s; Windows: 40s]
help-option-no-borrow = Take nothing from the reference's source for a fix
help-option-shard = Run only part K of N, for `merge` to join
help-option-save-fixed = Write the fixed copy of the solution here, if there is a fix
help-option-report = Also write the result as a page for the browser
help-option-csv = Also write a row for each solution, for a spreadsheet
help-option-json = Print one JSON object
help-option-force = Replace files that sharkfuzz did not write, or that were edited since
help-option-validator = A program that exits with 0 if its input is legal
help-option-checker = A testlib checker, for problems with several right answers
help-option-interactor = A testlib interactor, for interactive problems
help-option-compare = How white space counts: auto, tokens, lines or exact [default: the judge's]
help-option-function = The function to call, where a source has several
help-option-any-order = Accept a function's list in any order; with =2, each of its rows too
help-option-ignore-case = Accept Yes for YES
help-option-tolerance = Accept numbers within this absolute or relative error, such as 1e-6
help-option-unchecked-edits = Shrink beyond what a validator or a learned spec allows; the result may be illegal
help-option-judge = Whose limits and rules: { $judges } [default: the problem's, or boj]
help-option-lang = The solutions' language, whatever their extension; see `list`
help-option-flags = More flags for the solutions' compiler, such as '-DLOCAL -O0'
help-option-include = Look for headers such as testlib.h here too; may be repeated
help-option-time-limit = CPU time for each run, with no allowance for the language [default: the judge's]
help-option-memory-limit = Memory for each run, such as 256M, with no allowance [default: the judge's]
help-option-sanitize = Run C and C++ under ASan and UBSan on every case, not only on some
help-option-plain = Start a fresh process for every case
help-option-size = Which N to generate: one, or a range with both ends included [default: 2..20]
help-option-profile = Which kind of grid to generate; see `list` [default: mixed]
help-option-exhaustive = Run every legal grid of --size, which may be up to 3
help-option-jobs = Workers [default: all cores]
help-option-languages = A TOML table of further languages [default: ~/.config/sharkfuzz/languages.toml]
help-option-locale = The language of messages [default: from LC_ALL, LC_MESSAGES or LANG]
help-option-help = Print help
help-option-version = Print the version
help-option-input = The failing input; - is standard input
help-option-file = The input; - is standard input
help-option-solver = A built-in solver or bug:ID [default: bitboard]
help-option-trace = Draw the route and list the meals
help-option-many = Read a stream of grids, and answer each
help-option-count = How many [default: 1]
help-gen-out = Write .in/.out pairs here, not a stream of inputs
help-export-out = The folder to write
help-distil-out = A new or empty folder
help-distil-time = Stop choosing after this long [default: 60s]
help-distil-cases = Search this many cases, and do the rest with no limit on time
help-option-group = Add a subtask, such as 'small: n <= 100'; can be repeated
help-option-format = plain, or kattis for a package's data folder [default: plain]
help-option-from = A folder of your own cases to choose from
help-option-against = Wrong solutions that the cases must catch too, or folders of them
help-option-strict = Ask for the judge's exact form
help-option-samples = Input files, or folders of them
help-option-source = A folder, or the URL of a git repository
help-option-folder = The folder with the samples, and any gen.py and brute.py [default: .]
help-option-reports = The output of `check --shard K/N --json`, one file for each K
help-option-shell = bash, zsh, fish, elvish or powershell
