## --help: the commands

help = 풀이가 틀리는 반례를 찾아 줄이고, 틀린 줄을 짚어 줍니다.{
    -newline }따로 지정하지 않으면 문제는 아기 상어(백준 16236)입니다.
help-examples = 예:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.cpp --problem 7576{
    -newline }{ -newline }종료 코드: 0 모두 통과, 1 풀이가 틀림, 2 오류, 3 근거 부족, 130 중단됨.
help-check = 반례를 찾고, 줄이고, 설명하고, 저장합니다
help-check-examples = 예:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.py --reference brute.py --generator 'gen.py 5 {"{"}seed{"}"}'{
    -newline }  sharkfuzz check class/ --problem 7576 --csv marks.csv
help-judge = 보관된 케이스마다 결과, 시간, 메모리를 보여 줍니다
help-judge-examples = 예:{
    -newline }  sharkfuzz judge solution.py{
    -newline }  sharkfuzz judge Main.java --corpus samples/
help-shrink = 가지고 있는 반례를 줄입니다
help-shrink-examples = 예:{
    -newline }  sharkfuzz shrink solution.py --input big.txt
help-init = 이 폴더를 문제로 만들어 `check`를 옵션 없이 쓰게 합니다
help-infer = 지문, 생성기, 예제에서 입력 명세를 배웁니다
help-infer-examples = 예:{
    -newline }  sharkfuzz infer --statement task.md > input.spec{
    -newline }  sharkfuzz infer --generator gen.py > input.spec{
    -newline }  sharkfuzz infer sample-1.in sample-2.in
help-gen = 입력을 생성합니다
help-gen-examples = 예:{
    -newline }  sharkfuzz gen --spec 'n:1..9; tree n' --count 3{
    -newline }  sharkfuzz gen --seed 7 --count 50 --out tests/
help-validate = 입력이 올바른지 알려 줍니다
help-validate-examples = 예:{
    -newline }  sharkfuzz validate --spec input.spec mine.txt
help-library = --problem 번호로 쓸 문제 모음을 관리합니다
help-library-examples = 예:{
    -newline }  sharkfuzz library add https://github.com/testcase-ac/testcase-ac
help-library-add = testcase.ac 구조의 폴더나 git 저장소를 추가합니다
help-library-update = 저장소마다 최신 문제를 받아 옵니다
help-library-list = 문제 모음을 찾는 순서대로 보여 줍니다
help-library-search = 제목에 이 말이 든 문제를 보여 줍니다
help-library-search-title = 제목의 일부
help-library-remove = 문제 모음을 뺍니다
help-distil = 많은 케이스만큼 잘 잡는 소수의 케이스를 씁니다
help-distil-examples = 예:{
    -newline }  sharkfuzz distil --reference right.cpp --statement task.md --out tests/{
    -newline }  sharkfuzz distil --problem 7576 --against class/ --out tests/{
    -newline }  sharkfuzz distil my-grids/ --out few/
help-export = 문제에 딸린 케이스를 .in/.out 쌍으로 폴더에 씁니다
help-export-examples = 예:{
    -newline }  sharkfuzz export --problem 7576 --out tests/
help-solve = 아기 상어 격자의 답을 출력합니다
help-solve-examples = 예:{
    -newline }  sharkfuzz solve grid.txt --trace{
    -newline }  sharkfuzz gen --count 1000 | sharkfuzz solve --many
help-list = 내장 풀이, 알려진 실수, 격자 유형, 언어를 보여 줍니다
help-merge = 샤드들의 JSON 보고서를 합칩니다
help-merge-examples = 예:{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 1/2 --json > 1.json{
    -newline }  sharkfuzz check a.cpp --seed 7 --cases 100000 --shard 2/2 --json > 2.json{
    -newline }  sharkfuzz merge 1.json 2.json
help-completions = 셸의 자동 완성 스크립트를 출력합니다
help-completions-examples = 예:{
    -newline }  source <(sharkfuzz completions bash)
help-subcommand = 명령의 도움말을 출력합니다

## --help: the headings

help-usage = 사용법:
help-heading-commands = 명령
help-heading-arguments = 인자
help-heading-options = 옵션
help-heading-main = 주요 옵션
help-heading-search = 탐색
help-heading-output = 출력
help-heading-problem = 문제의 나머지 설정
help-heading-running = 프로그램 실행
help-heading-shark = 아기 상어
help-heading-general = 공통

## --help: the options. `help-COMMAND-OPTION` comes before `help-option-OPTION`.

help-option-problem = 문제 폴더나 패키지, 또는 문제 모음 안의 번호
help-option-reference = 정답 코드. 브루트 포스여도 됩니다
help-option-statement = 문제의 지문, -는 표준 입력. 예제와 제한, 입력 명세를 여기서 읽습니다
help-option-spec = 입력의 형식과 범위, 또는 그 파일: 'n:1..9; a[n]:1..n'
help-option-generator = 시드를 받아 케이스를 출력하는 생성기. 여러 번 줄 수 있습니다
help-option-time = 이 시간이 지나면 탐색을 멈춥니다 [기본값: 5s]
help-option-solutions = 소스 파일, 그 폴더, 실행 파일, 내장 풀이, 또는 bug:ID
help-option-solution = 소스 파일, 실행 파일, 내장 풀이, 또는 bug:ID
help-option-watch = 파일을 저장할 때마다 다시 검사합니다
help-option-seed = 시드가 같으면 케이스도 같습니다 [기본값: 매번 새로]
help-shrink-seed = 문제의 생성기에 쓸 시드 [기본값: 0]
help-infer-seed = 문제의 생성기에 쓸 시드 [기본값: 0]
help-option-cases = 시간 대신 이 개수만큼 돌립니다. 보관된 케이스는 언제나 다 돌립니다
help-option-no-stored = 예제와 보관된 케이스를 건너뛰고 생성만 합니다
help-option-corpus = 반례를 저장하고 다시 돌릴 폴더 [기본값: sharkfuzz-cases/문제]
help-judge-corpus = 이 폴더의 .in/.out 쌍으로 채점합니다 [기본값: 문제의 케이스와 저장한 반례]
help-merge-corpus = 반례를 저장할 폴더 [기본값: 샤드의 --corpus]
help-option-refresh-answers = 저장한 반례의 답을 정답 코드로 다시 구합니다
help-option-shrink-time = 반례 하나를 줄이는 데 쓸 시간 [기본값: 20s]
help-option-explain-time = 틀린 줄과 수정안을 찾는 데 쓸 시간. 0이면 끕니다 [기본값: 10s; Windows: 40s]
help-option-no-borrow = 수정안을 찾을 때 정답 코드의 소스를 참고하지 않습니다
help-option-shard = N개로 나눈 것 중 K번째만 돌립니다. `merge`로 합칩니다
help-option-save-fixed = 수정안이 있으면 고친 사본을 여기에 씁니다
help-option-report = 결과를 브라우저로 볼 페이지로도 씁니다
help-option-csv = 풀이마다 한 줄씩 스프레드시트 파일로도 씁니다
help-option-json = JSON 객체 하나를 출력합니다
help-option-force = sharkfuzz가 쓰지 않았거나 그 뒤에 고친 파일도 덮어씁니다
help-option-validator = 입력이 올바르면 0으로 끝나는 검증기
help-option-checker = 정답이 여러 개인 문제(스페셜 저지)에 쓰는 testlib 체커
help-option-interactor = 인터랙티브 문제에 쓰는 testlib 인터랙터
help-option-compare = 공백을 따지는 방식: auto, tokens, lines, exact [기본값: 채점 사이트의 방식]
help-option-function = 호출할 함수. 소스에 여럿이 있을 때 씁니다
help-option-any-order = 함수가 반환한 배열의 순서를 따지지 않습니다. =2이면 각 행 안의 순서도 따지지 않습니다
help-option-ignore-case = YES 대신 Yes도 정답으로 봅니다
help-option-tolerance = 1e-6 같은 절대 또는 상대 오차를 허용합니다
help-option-unchecked-edits = 검증기나 배운 명세를 벗어나서도 줄입니다. 올바르지 않은 입력이 나올 수 있습니다
help-option-judge = 따를 채점 사이트: { $judges } [기본값: 문제의 사이트, 없으면 boj]
help-option-lang = 확장자와 상관없이 쓸 언어. `list`를 보세요
help-option-flags = 풀이의 컴파일러에 더 줄 플래그. 예: '-DLOCAL -O0'
help-option-include = testlib.h 같은 헤더를 여기서도 찾습니다. 여러 번 줄 수 있습니다
help-option-time-limit = 언어별 추가 시간이 없는 CPU 시간 제한 [기본값: 채점 사이트의 제한]
help-option-memory-limit = 추가 메모리가 없는 메모리 제한. 예: 256M [기본값: 채점 사이트의 제한]
help-option-sanitize = C와 C++을 일부가 아닌 모든 케이스에서 ASan, UBSan으로 돌립니다
help-option-plain = 케이스마다 새 프로세스를 시작합니다
help-option-size = 생성할 N. 하나이거나 양 끝을 포함하는 범위 [기본값: 2..20]
help-option-profile = 생성할 격자의 유형. `list`를 보세요 [기본값: mixed]
help-option-exhaustive = --size(최대 3) 크기의 올바른 격자를 모두 돌립니다
help-option-jobs = 동시에 돌릴 작업 수 [기본값: 모든 코어]
help-option-languages = 언어를 추가하는 TOML 파일 [기본값: ~/.config/sharkfuzz/languages.toml]
help-option-locale = 메시지의 언어 [기본값: LC_ALL, LC_MESSAGES, LANG을 따름]
help-option-help = 도움말을 출력합니다
help-option-version = 버전을 출력합니다
help-option-input = 틀리는 입력. -는 표준 입력입니다
help-option-file = 입력. -는 표준 입력입니다
help-option-solver = 내장 풀이나 bug:ID [기본값: bitboard]
help-option-trace = 경로를 그리고 먹은 순서를 보여 줍니다
help-option-many = 여러 격자를 이어서 읽고 하나씩 답합니다
help-option-count = 개수 [기본값: 1]
help-gen-out = 입력을 출력하는 대신 .in/.out 쌍을 여기에 씁니다
help-export-out = 쓸 폴더
help-distil-out = 새 폴더나 빈 폴더
help-distil-time = 이 시간이 지나면 고르기를 멈춥니다 [기본값: 60s]
help-distil-cases = 이 개수만큼 탐색하고, 나머지는 시간 제한 없이 합니다
help-option-group = 'small: n <= 100' 같은 서브태스크를 더합니다. 여러 번 줄 수 있습니다
help-option-format = plain, 또는 패키지의 data 폴더를 쓰는 kattis [기본값: plain]
help-option-from = 고를 케이스가 든 폴더
help-option-against = 케이스로 잡아낼 틀린 풀이, 또는 그 폴더
help-option-strict = 채점 사이트의 형식과 정확히 같은지 봅니다
help-option-samples = 입력 파일, 또는 그 폴더
help-option-source = 폴더, 또는 git 저장소의 URL
help-option-folder = 예제와 gen.py, brute.py 등이 있는 폴더 [기본값: .]
help-option-reports = `check --shard K/N --json`의 출력. K마다 파일 하나
help-option-shell = bash, zsh, fish, elvish, powershell 중 하나
