### A model wrote this translation. It has the messages of en.ftl, in the same order.

## Pieces that all parts share

-newline = { "\u000A" }
verbatim = { $text }
at = { $place }: { $what }
cases = 케이스 { $count }개
bytes = { $count }바이트
cannot-read = { $path }을(를) 읽을 수 없습니다: { $cause }
cannot-write = { $path }에 쓸 수 없습니다: { $cause }
cannot-create = { $path }을(를) 만들 수 없습니다: { $cause }
interrupted = 중단됨

## Verdicts

verdict-accepted = 반례를 찾지 못했습니다
verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
verdict-flaky = 재현되지 않는 실패
complaint = { $verdict } ({ $reason })
complaint-with-stderr = { $complaint }{ -newline }{ $stderr }
generated-case = 생성한 케이스 { $index }번

## Comparing outputs

token-differs = { $place }번째 토큰이 `{ $expected }`이어야 하는데 `{ $actual }`입니다
token-missing = { $place }번째 토큰 `{ $expected }` 앞에서 출력이 끝납니다
token-surplus = 정답이 끝난 뒤에 { $place }번째 토큰 `{ $actual }`이(가) 더 있습니다
nothing-printed = 아무것도 출력하지 않습니다
spacing-differs = { $line }번째 줄의 공백이나 줄바꿈이 다릅니다
accepted-by-option = `{ $option }` 옵션을 주면 이 출력도 정답이 됩니다. 채점 사이트가 그렇게 채점한다면 이 옵션을 쓰세요.
rejected-by-lines = 공백이나 줄바꿈이 정답과 다릅니다. 여기서는 정답으로 보지만, `--compare lines`에서는 백준처럼 오답이 됩니다.
debug-output = 다른 출력 사이에 정답이 들어 있습니다. 디버그 출력이 원인입니다. 지우거나 표준 에러로 출력하세요.
perhaps-debug-output = 다른 출력 사이에 정답이 들어 있습니다. 그것이 디버그 출력이라면 그게 원인입니다.

## The reference

no-reference = 정답 코드가 없습니다. --reference를 주거나 `correct*` 파일을 넣으세요
reference-failed = 정답 코드가 실패했습니다: { $complaint }
reference-too-slow = 너무 느립니다. --time을 늘리면 더 오래 기다립니다
reference-answered-nothing = 정답 코드가 어떤 케이스에도 답하지 못했습니다: { $complaint }
reference-missed = 정답 코드가 큰 케이스에는 답하지 못했습니다: { $why }.
reference-varies = 정답 코드가 같은 입력에 서로 다른 답을 냈습니다
checker-rejects-reference = 체커가 정답 코드의 답을 오답으로 봅니다

## Stored cases

sample-case = 예제 { $name }
stored-case = 보관된 케이스 { $name }
given-input = 주어진 입력
stored-case-skipped = 보관된 케이스 하나를 건너뛰었습니다: { $why }
unchecked-case-skipped = { $path }은(는) 올바른 입력인지 확인하지 않고 줄인 것이라 건너뛰었습니다. --validator나 --spec으로 확인할 수 있습니다
reference-failed-on-stored = { $has_answer ->
    [1] 보관된 케이스 { $name }은(는) 보관된 답으로만 채점합니다. { $why }
   *[0] 보관된 케이스 { $name }을(를) 건너뛰었습니다. { $why }
}
reference-contradicts-stored = 정답 코드의 답이 { $name }의 보관된 답과 다릅니다. 둘 다 정답으로 봅니다
saved-answer-is-stale = 정답 코드의 답이 { $name }에 저장된 답과 달라져서 새 답으로 채점합니다. --refresh-answers로 새 답을 저장할 수 있습니다
stored-cases-left = 보관된 케이스를 다 돌리기 전에 실행이 끝났습니다.

## Confirming and shrinking

verdict-disagreement = 다른 풀이와 답이 다릅니다
verdict-untested = 실행한 케이스가 없습니다
unconfirmed = { $origin }에서 { $verdict }이(가) 나왔지만, 확인하기 전에 실행이 끝났습니다.
speculative-case = 문제에 딸린 케이스를 넘어서서 만들고 검증기로 확인한 케이스에서 찾았습니다. 검증기가 확인하지 않는 조건이 문제에 있다면, 이 입력이 그 조건에 맞는지 보세요.
needed-fresh-processes = 재사용한 프로세스에서는 다르게 동작해서, 케이스마다 새 프로세스로 실행했습니다.
flaky = 같은 입력에서 늘 실패하지는 않습니다. 초기화하지 않은 메모리, 범위를 벗어난 인덱스, 해시 순서, 난수, 스레드를 살펴보세요.
depends-on-hash-order = 해시 시드를 바꾸면 이 입력을 통과합니다. 답이 set의 순서에 달려 있다는 뜻입니다. 채점 사이트에서는 실행할 때마다 이 시드가 바뀝니다.
while-shrinking = 줄인 입력에서
slow-not-stuck = 무한 루프가 아니라 느린 것입니다. 끝까지 돈 입력 중 가장 느린 이 입력에서 { $seconds }초 만에 끝납니다.
not-shrunk-since-slow = 느린 프로그램은 입력을 줄이면 빨라질 뿐이어서 줄이지 않았습니다.
not-shrunk-for-want-of-answers = 더 작은 입력의 정답을 알 수 없어서 줄이지 않았습니다. 브루트 포스라도 --reference로 주면 줄일 수 있습니다.
smaller-inputs-within-limit = 시도한 더 작은 입력들은 제한 안에 들어옵니다.
smaller-inputs-unreliable = 더 작은 입력에서는 실패가 일정하지 않아서, 찾은 입력을 그대로 보여 줍니다.
smaller-input-passed-over = 더 작은 입력 하나를 건너뛰었습니다: { $why }

## Errors and warnings of the command line

label-error = 오류
label-warning = 경고
standard-input = 표준 입력
standard-output = 표준 출력
not-overwritten = { $path }은(는) .{ $extension } 파일이 아니어서 덮어쓰지 않았습니다
no-workers = 작업 스레드를 시작할 수 없습니다: { $cause }
no-solution = { $path } 파일이 없고, 그런 이름의 내장 풀이도 없습니다
no-sources = { $folder }에 소스 파일이 없습니다
no-folder = { $folder } 폴더가 없습니다
no-mistake = `{ $name }`은(는) 알려진 실수가 아닙니다. `sharkfuzz list`로 목록을 보세요
no-solver = `{ $name }`은(는) 내장 풀이가 아닙니다. `sharkfuzz list`로 목록을 보세요
reference-does-not-compile = 정답 코드 { $path }이(가) 컴파일되지 않습니다:{ -newline }{ $words }
only-for-baby-shark = --size, --profile, --exhaustive는 아기 상어에만 쓸 수 있습니다
shard-needs-seed = 모든 샤드가 같은 실행을 나누도록 --shard에는 --seed가 필요합니다
needs = 다음이 필요합니다: { $what }
needs-solution = 검사할 풀이
needs-cases = 생성기나 입력 명세 (--spec, --generator, 또는 폴더 안의 generator* 파일)
needs-cases-to-learn = 배울 케이스 (예제 파일, --generator, 또는 --problem)
needs-rules = 검증기나 입력 명세 (--spec, --validator, 또는 폴더 안의 validator.cpp)
needs-reference = 정답 코드 (--reference, 또는 폴더 안의 correct* 파일)
needs-against = 잡아낼 틀린 풀이 (--against SOLUTION...)
not-saved = 케이스를 저장하지 못했습니다: { $why }
save-fixed-over-input = --save-fixed는 사본을 쓰는데, { $path }은(는) 이번 실행에 쓰이는 파일입니다
save-fixed-of-several = --save-fixed는 풀이가 하나일 때만 쓸 수 있습니다
answers-refreshed = 저장된 답 { $count }개를 새로 고쳤습니다
no-answer-written = 정답 코드가 답하지 못해서 { $name }에는 .out 파일이 없습니다
export-no-cases = 이 문제에는 내보낼 고정 케이스가 없습니다. 생성한 케이스는 `sharkfuzz gen --out`으로 쓸 수 있습니다
gen-all-refused = { $count }번 시도했지만 올바른 케이스를 만들지 못했습니다. 검증기나 입력 명세가 모두 거부했습니다
seed = 시드 { $seed }
wrote = { $folder }에 { $cases }를 썼습니다
legal = 올바른 입력입니다
watching = 다음 저장을 기다립니다. Ctrl-C로 끝냅니다.

usage-error = { $what }{ -newline }{ -newline }자세한 내용은 --help를 보세요.
usage-unknown-option = { $option }은(는) 없는 옵션이거나 필요 없는 인자입니다
usage-unknown-command = { $name }은(는) 없는 명령입니다
usage-missing = 다음이 필요합니다: { $option }
usage-conflict = { $option }은(는) { $other }와(과) 함께 쓸 수 없습니다
usage-no-value = { $option }에는 값이 필요합니다
usage-bad-value = { $option }에 `{ $value }`을(를) 쓸 수 없습니다: { $why }
usage-choices = { $choices } 중 하나를 주세요
usage-whole-number = 허용 범위의 정수를 주세요
value-sides = 2부터 20까지의 N 하나, 또는 2..6 같은 범위를 주세요
value-shard = 2/8처럼 K/N 꼴로 주세요. K는 1부터 N까지입니다
value-time = 500ms, 30s 같은 시간이나 0을 주세요
value-time-above-zero = 500ms, 2s, 10m처럼 0보다 큰 시간을 주세요
value-bytes = 256M, 1G처럼 0보다 큰 크기를 주세요
value-tolerance = 1e-6처럼 0 이상 1 미만의 수를 주세요
value-flags = 따옴표가 닫히지 않았습니다

## merge

merge-not-whole = `check --shard K/N --json`의 온전한 출력이 아닙니다: { $cause }
merge-newer-format = 형식이 { $format }이라서 더 새로운 sharkfuzz가 필요합니다
merge-broken-shard = 이 샤드는 오류로 끝났습니다: { $error }
merge-interrupted = 이 샤드는 중단되었습니다. 다시 실행하세요
merge-no-such-shard = { $shard } 샤드는 있을 수 없습니다
merge-altered = { $solution }의 입력이 처음 찾은 것과 달라서, 올바르지 않을 수 있습니다
merge-other-run = { $one }와(과) { $other }은(는) 같은 실행의 결과가 아닙니다. 다른 점: { $what }
merge-repeated = { $shard } 샤드가 겹칩니다: { $one }, { $other }
merge-missing = 빠진 샤드: { $shards }
merge-shared-number-of-shards = 샤드 수
merge-shared-seed = 시드
merge-shared-solutions = 풀이
merge-shared-generator-version = 생성기 버전
merge-shared-options = 옵션
merge-shared-time-budget = 탐색 시간
merge-shared-programs = 프로그램
merge-shared-stored-cases = 보관된 케이스
merge-shared-sharkfuzz-version = sharkfuzz 버전

## distil and list

distil-not-empty = { $folder } 폴더가 비어 있지 않습니다. distil은 새 폴더에 씁니다
distil-no-cases = { $folder }에 .in 파일이 없습니다
distil-caught = 컴파일되는 풀이 { $all }개 중 { $caught }개가 이 케이스들에서 틀립니다.
distil-survived = 살아남음: { $solution } ({ $verdict }, { $cases } 실행)
list-solvers = 내장 풀이
list-mistakes = 알려진 실수
list-profiles = 격자 유형
list-languages = 언어
list-found = 설치됨

## Progress

progress-building = 빌드하는 중
progress-searching = 반례를 찾는 중 [{ $bar }] { $cases }
progress-shrinking = 반례를 찾았습니다. 줄이는 중
progress-shrinking-further = 더 작은 반례와 원인을 찾는 중
progress-mending = 틀린 줄을 찾는 중

## The labels at the left of a result. Each must fit in nine columns.

label-input = 반례
label-shrunk = 줄이기
label-expected = 정답
label-actual = 내 출력
label-output = 출력
label-outputs = 출력
label-why = 이유
label-stderr = 표준 에러
label-dialogue = 대화
label-growth = 증가율
label-meals = 먹은 순서
label-meal = { $number }번째
label-the-end = 끝
label-mistake = 실수
label-or-mistake = 또는
label-fix = 고치는 법
label-trace = 추적
label-line = { $line }번 줄
label-passes = 맞는 입력
label-patch = 수정안
label-lead = 실마리
label-note = 참고
label-saved = 저장
label-repeat = 다시 실행
label-compared = 답 비교
label-agreed = 상호 비교
label-timed = 실행만
label-slowest = 최장 시간
label-slow = 느림
label-case = 케이스

## Results

number = { $number }
list = { $items }
equals = { $name } = { $size }
nothing = (없음)
more-lines = ... 그 밖에 { $count }줄
failed-on = { $verdict } ({ $origin })
failed-on-case = { $verdict } ({ $case }번째 케이스)
failed-on-stored = { $verdict } ({ $case }번째, 보관된 케이스)
failed-on-saved = { $verdict } ({ $case }번째, 저장해 둔 반례)
failed-on-generated = { $verdict } ({ $case }번째, 생성한 케이스)
input-proved = { $size }. 가장 작은 반례임을 증명했습니다
input-local = { $size }. 더 작은 반례는 찾지 못했습니다
input-as-found = { $size }. 줄이지 않았습니다
input-stopped = { $size }. 줄이다가 멈췄습니다
smaller-found = 더 작은 반례를 찾았습니다. 최종 결과입니다:
may-be-illegal = 검증기나 명세로 확인하지 않은 입력입니다. 올바른 입력인지 확인하세요.
saved-by-merge = 아직 저장하지 않았습니다. 샤드의 반례는 `merge`가 저장합니다
nothing-to-shrink = 이 입력은 통과하므로 줄일 것이 없습니다.
nobody-knows = 정답 코드가 없어서 어느 쪽이 맞는지는 알 수 없습니다.
dialogue-legend = > 풀이가 쓴 것, < 풀이가 받은 것
diff-expected = - 정답
diff-actual = + 내 출력
diff-legend = { $minus }, { $plus }{ $line ->
    [1] { "" }
   *[other] { " " }({ $line }번째 줄부터)
}
diff-totals = ... 정답은 모두 { $expected }줄, 내 출력은 { $printed }줄
named-mistake = { $id } (입력 { $probes }개에서 답이 같습니다). { $summary }
board-right = 정답
board-yours = 내 풀이
board-legend = S 시작, 1 2 3 먹은 순서, # 먹지 않은 물고기, . 빈 칸
trace-heading = 순서  칸        먹이      거리  크기   시간
growth-power = 시간이 대략 { $shape }에 비례해 늘고, { $name } = { $size } 근처에서 제한을 넘습니다.
growth-explosive = 시간이 2^{ $name }처럼 보통의 다항식보다 빠르게 늘고, { $name } = { $size }에서는 제한을 넘습니다.
growth-unclear = { $name } = { $size }에서 제한을 넘습니다. 잰 시간이 너무 적거나 고르지 않아 증가율은 알 수 없습니다.
nearest-pass = 반례와 비슷한 이 입력에서는 맞습니다:
patch = 이렇게 고치면 { $cases }를 통과합니다:
patch-of-mistake = { $id } 실수는 { $line }번 줄에 있습니다. 이렇게 고치면 { $cases }를 통과합니다:
fixed-saved = 고친 사본은 { $path }에 있습니다.

passed = { $cases }에서 반례를 찾지 못했습니다
passed-with-time = { $cases }에서 반례를 찾지 못했습니다. 최장 { $time }
passed-until-stopped = { $cases }를 돌린 뒤 중단했습니다
covered-agreed = 다른 풀이와만 비교한 { $cases }
covered-timed = 답을 비교하지 않은 { $cases }
time-on = { $size }에서 { $time }
slow-input = 이 입력에서 { $time } 걸립니다:
pass-is-evidence = 통과는 근거일 뿐, 맞다는 증명은 아닙니다.
pass-weak = { $cases }만 통과한 것은 약한 근거입니다.
pass-interrupted = 실행이 중단되었습니다. 지금까지의 통과는 근거일 뿐, 증명은 아닙니다.
pass-exhaustive = 이 크기의 모든 격자를 돌렸습니다. 더 큰 격자에 대해서는 근거일 뿐, 증명은 아닙니다.

table-verdict = 결과
table-solution = 풀이
table-passed = 통과
table-result = 내용
table-fails = { $name }에서 실패
table-slowest = 최장 { $time }
table-likewise = 위와 같음

## judge

judged = { $cases } 중 { $passed }개 통과. 최장 { $time }
judged-with-memory = { $cases } 중 { $passed }개 통과. 최장 { $time }, 최대 { $memory }
judge-instead = 정답 { $expected }, 출력 { $actual }
judge-first-failure = 처음 실패한 { $name }: { $verdict }
judge-cut-short = 케이스 { $all }개 중 { $done }개를 돌린 뒤 중단했습니다.
judge-uncompared = 케이스 { $count }개는 정답을 알 수 없어서 답을 비교하지 않았습니다.
judge-empty-folder = { $folder }에 .in 파일이 없어서 문제에 딸린 케이스로 채점합니다
judge-no-cases = 채점할 케이스가 없습니다. --corpus로 케이스 폴더를 알려 주세요

## --help: the commands

help = 풀이가 틀리는 반례를 찾아 줄이고, 틀린 줄을 짚어 줍니다.{
    -newline }따로 지정하지 않으면 문제는 아기 상어(백준 16236)입니다.
help-examples = 예:{
    -newline }  sharkfuzz check solution.py{
    -newline }  sharkfuzz check sol.cpp --reference brute.py --spec 'n:1..2e5; a[n]:1..1e9'{
    -newline }  sharkfuzz check sol.cpp --problem 7576{
    -newline }{ -newline }종료 코드: 0 모두 통과, 1 풀이가 틀림, 2 오류, 130 중단됨.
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
help-infer = 생성기나 예제에서 입력 명세를 배웁니다
help-infer-examples = 예:{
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
help-library-remove = 문제 모음을 뺍니다
help-distil = 많은 케이스만큼 잘 잡는 소수의 케이스를 씁니다
help-distil-examples = 예:{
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
help-option-explain-time = 틀린 줄과 수정안을 찾는 데 쓸 시간. 0이면 끕니다 [기본값: 10s]
help-option-shard = N개로 나눈 것 중 K번째만 돌립니다. `merge`로 합칩니다
help-option-save-fixed = 수정안이 있으면 고친 사본을 여기에 씁니다
help-option-report = 결과를 브라우저로 볼 페이지로도 씁니다
help-option-csv = 풀이마다 한 줄씩 스프레드시트 파일로도 씁니다
help-option-json = JSON 객체 하나를 출력합니다
help-option-validator = 입력이 올바르면 0으로 끝나는 검증기
help-option-checker = 정답이 여러 개인 문제(스페셜 저지)에 쓰는 testlib 체커
help-option-interactor = 인터랙티브 문제에 쓰는 testlib 인터랙터
help-option-compare = 공백을 따지는 방식: tokens, lines, exact [기본값: 채점 사이트의 방식]
help-option-ignore-case = YES 대신 Yes도 정답으로 봅니다
help-option-tolerance = 1e-6 같은 절대 또는 상대 오차를 허용합니다
help-option-unchecked-edits = 검증기나 배운 명세를 벗어나서도 줄입니다. 올바르지 않은 입력이 나올 수 있습니다
help-option-judge = 따를 채점 사이트: boj, codeforces, atcoder, plain [기본값: 문제의 사이트, 없으면 boj]
help-option-lang = 확장자와 상관없이 쓸 언어. `list`를 보세요
help-option-flags = 풀이의 컴파일러에 더 줄 플래그. 예: '-DLOCAL -O0'
help-option-include = testlib.h 같은 헤더를 여기서도 찾습니다. 여러 번 줄 수 있습니다
help-option-time-limit = 언어별 추가 시간이 없는 CPU 시간 제한 [기본값: 채점 사이트의 제한]
help-option-memory-limit = 추가 메모리가 없는 메모리 제한. 예: 256M [기본값: 채점 사이트의 제한]
help-option-sanitize = C와 C++을 ASan, UBSan으로 빌드합니다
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
help-option-from = 아기 상어 격자가 든 폴더 [기본값: 기본 케이스 모음을 처음부터 만듦]
help-option-against = 케이스로 잡아낼 틀린 풀이, 또는 그 폴더
help-option-strict = 채점 사이트의 형식과 정확히 같은지 봅니다
help-option-samples = 입력 파일, 또는 그 폴더
help-option-source = 폴더, 또는 git 저장소의 URL
help-option-folder = 예제와 gen.py, brute.py 등이 있는 폴더 [기본값: .]
help-option-reports = `check --shard K/N --json`의 출력. K마다 파일 하나
help-option-shell = bash, zsh, fish, elvish, powershell 중 하나

## Languages and their tools

language-unknown = `{ $name }` 언어는 없습니다. 쓸 수 있는 언어: { $known }
language-not-told = 실행 파일이 아니고, 확장자로도 언어를 알 수 없습니다. --lang으로 고르세요: { $known }
language-incomplete = [{ $name }]: `run`에는 명령이 있어야 하고, 추가 제한의 배수는 1 이상이어야 합니다
language-family-unknown = [{ $name }]: `{ $family }` 계열은 없습니다. 쓸 수 있는 계열: { $known }
tool-missing = PATH에 `{ $tool }`이(가) 없습니다. 설치할 것: { $install }
tool-broken = `{ $tool }`이(가) 동작하지 않습니다. 다시 설치하세요: { $words }

## Building

build-not-executable = 실행 권한이 없습니다. chmod +x를 해 보세요
build-refusal = { $words }{ $ours }{ -newline }
build-over-limit = 컴파일러가 시간이나 메모리를 너무 많이 썼습니다.
build-odd-space = 웹 페이지에서 복사한 글에 흔한 특수 공백이 소스에 있습니다. 첫 번째는 { $line }번 줄 { $column }번째 칸의 { $code }입니다. 보통 공백으로 바꾸세요.
build-needs-testlib = testlib.h가 필요합니다. https://github.com/MikeMirzayanov/testlib 에서 받아 소스 옆에 두거나, 그 폴더를 --include로 알려 주세요
build-flag-refused = 컴파일러가 `{ $flags }` 플래그를 받지 않습니다: { $words }
build-other-standard = `--lang { $dialect }`로는 컴파일됩니다. 채점 사이트에 이 표준이 있다면 이 옵션을 쓰세요.
build-helped = 여기서는 손을 봐서 컴파일했지만, 채점 사이트에서는 컴파일 에러가 납니다. 제출 전에 할 일: { $steps }.
build-step-and = { $first }, { $second }
build-step-rename = 전역 변수 `{ $name }`의 이름 바꾸기
build-step-main = `main`이 `int`를 반환하게 하기
build-step-windows = Visual C++에만 있는 것 빼기
build-step-headers = 쓰는 표준 헤더를 모두 include하기
build-old-c = 선언하지 않은 함수의 호출처럼, 새 컴파일러가 받지 않는 C 코드입니다. 예전 컴파일러처럼 빌드했지만, 채점 사이트는 어느 쪽일 수도 있습니다.

## Running

run-cannot-start = { $program }을(를) 실행할 수 없습니다: { $cause }
run-ended-at-once = 시작하자마자 끝났습니다: { $stderr }
run-too-much-output = 출력이 { $megabytes } MB를 넘습니다
run-too-much-memory = 메모리가 { $megabytes } MB를 넘습니다
run-system-out-of-memory = 제한 안인 { $megabytes } MB에서, 이 컴퓨터나 컨테이너의 메모리가 모자라 종료되었습니다
run-too-much-time = CPU 시간이 { $seconds }초를 넘습니다
run-stopped-early = 시간 제한 전인 { $seconds }초에 멈췄습니다
run-still-waiting = 제한인 { $seconds }초가 한참 지나도록 기다리고 있습니다
run-deadlock = 풀이는 입력을, 인터랙터는 풀이의 출력을 기다리고 있습니다
run-exit-code = 종료 코드 { $code }
run-signal = 시그널 { $number }
run-signal-segv = SIGSEGV: 세그멘테이션 오류
run-signal-abrt = SIGABRT: 비정상 종료
run-signal-fpe = SIGFPE: 0으로 나눔
run-signal-ill = SIGILL: 잘못된 명령어
run-signal-bus = SIGBUS: 버스 오류
run-signal-trap = SIGTRAP: 트랩
run-signal-kill = SIGKILL: 강제 종료
run-signal-term = SIGTERM: 종료 요청
run-signal-pipe = SIGPIPE: 끊어진 파이프
run-exception-and-signal = { $exception }, { $signal }
run-boj-allows-time = 백준은 이 언어에 { $seconds }초를 줍니다. 백준 문제라면 `--judge boj`를 쓰세요.
run-boj-allows-memory = 백준은 이 언어에 { $megabytes } MB를 줍니다. 백준 문제라면 `--judge boj`를 쓰세요.
run-small-stack = 스택이 모자랐을 수 있습니다. 이 셸이나 시스템은 스택을 { $megabytes } MB까지 허용하지만(`ulimit -Hs`), 채점 사이트는 약 { $wanted } MB를 줍니다.
run-reads-relative-stdin = 상대 경로 `{ $name }`을(를) 읽습니다. /에서 실행하는 채점 사이트에만 있는 파일이니 /dev/stdin으로 쓰세요.
run-reads-file = 로컬 파일 `{ $name }`을(를) 읽어서, 케이스를 거기에 넣어 주었습니다. 채점 사이트에서는 틀리니 제출 전에 표준 입력을 읽게 하세요.
run-writes-file = 답을 로컬 파일 `{ $name }`에 써서, 거기서 읽었습니다. 채점 사이트에서는 틀리니 제출 전에 표준 출력으로 쓰게 하세요.

## Java

java-no-main = `public static void main(String[] args)`가 있는 클래스가 없습니다.
java-package = 채점 사이트는 `package { $package };` 줄을 받지 않습니다. 제출 전에 지우세요.
java-class-name = 채점 사이트는 클래스 이름 `{ $name }`을(를) 받지 않습니다. 제출 전에 Main으로 바꾸세요.
java-short-main = 이런 꼴의 `main`에는 JDK 25가 필요합니다. 채점 사이트의 JDK가 더 낮다면, 제출 전에 클래스 안에 `public static void main(String[] args)`를 두세요.

## Loading a problem

problem-unreadable-folder = 문제 폴더 { $folder }을(를) 읽을 수 없습니다: { $cause }
problem-not-a-folder = { $folder }은(는) 문제 폴더가 아닙니다. correct.py나 brute.py 같은 정답 코드도, 생성기도, 검증기도, input.spec도, *.in 파일도 없습니다
problem-no-file = { $path } 파일이 없습니다
problem-empty-key = `{ $key }` 값이 비어 있습니다. 파일 이름을 적거나 이 키를 지우세요
problem-path-outside = 경로 `{ $path }`이(가) 패키지 밖을 가리킵니다
problem-unsupported = `{ $what }`은(는) 지원하지 않습니다
problem-bad-time = `{ $key }`은(는) 0보다 큰 시간이어야 하는데 `{ $value }`입니다
problem-bad-size = `{ $key }`은(는) 0보다 큰 크기여야 하는데 `{ $value }`입니다
problem-bad-factor = 시간 배수는 1부터 1000까지의 수여야 하는데 `{ $value }`입니다
problem-bad-tolerance = 허용 오차는 1e-6처럼 작은 수여야 하는데 `{ $value }`입니다
problem-no-element = <{ $parent }>에 <{ $tag }>이(가) 없습니다
problem-no-generator = `{ $command }` 명령에 해당하는 실행 파일이 패키지에 없습니다
problem-many-files = `{ $command }`은(는) 테스트 여러 개를 한 번에 쓰는데, 이는 지원하지 않습니다. 테스트가 파일로 들어 있는 전체 패키지를 쓰세요
problem-included-code = 제출마다 덧붙이는 코드는 지원하지 않습니다
problem-extra-files = 추가 파일이 딸린 케이스는 지원하지 않습니다
problem-too-deep = 케이스 그룹이 너무 깊이 중첩되어 있습니다
problem-flags-differ = 케이스마다 출력 검증기의 플래그가 다른 것은 지원하지 않습니다
problem-no-output-validator = 출력 검증기가 필요하다고 되어 있는데 패키지에 없습니다
problem-many-output-validators = 출력 검증기가 둘 이상인 것은 지원하지 않습니다
problem-validator-left-out = 검증기 { $path }은(는) 지원하지 않는 언어여서 그 규칙은 확인하지 않습니다
problem-looser-tolerance = 이 패키지는 절대 오차와 상대 오차를 따로 다룹니다. 여기서는 둘 중 하나가 { $tolerance } 이내면 통과하므로, 실제 채점이 더 엄격할 수 있습니다
problem-samples-of-many = 편집기가 여러 소스({ $sources })의 예제를 남겨 두었습니다. 서로 다른 문제일 수 있어서, 이 중 하나만 풀이로 줄 때에만 씁니다
problem-samples-are-dialogues = { $path }은(는) 인터랙티브 문제의 것이어서, 그 예제는 입력이 아니므로 뺍니다
problem-spec-refuses = 문제에 딸린 케이스 { $path }을(를) 거부하므로 명세가 틀렸습니다: { $why }
problem-many-answers = 정답이 여러 개인 문제인데 체커가 없어서, 맞는 답을 틀렸다고 할 수 있습니다
problem-own-output = { $path }은(는) 내 프로그램의 출력으로 보여서 정답으로 쓰지 않습니다. 정답이 맞다면 확장자를 .ans로 바꾸세요
problem-unmeasured-limit = 패키지에 시간 제한이 없고, 여기서 실행되는 정답 풀이도 없습니다. 그래서 제한은 { $seconds }초입니다. --time-limit으로 바꿀 수 있습니다
problem-measured-limit = 패키지에 시간 제한이 없습니다. 패키지의 규칙대로 정답 풀이를 재면 이 컴퓨터에서는 { $seconds }초입니다. --time-limit으로 바꿀 수 있습니다

## A problem's own programs

problem-role-reference = 정답 코드
problem-role-generator = 생성기
problem-role-validator = 검증기
problem-role-checker = 체커
problem-role-interactor = 인터랙터
problem-helper-unbuilt = { $role } { $name }이(가) 컴파일되지 않습니다:{ -newline }{ $words }
problem-helper-failed = { $role } { $name }이(가) 실패했습니다: { $failure }
problem-unexpected-success = 42나 43으로 결과를 알려야 하는데 0으로 끝났습니다
problem-refused = 검증기 { $name }이(가) 거부합니다: { $why }
problem-too-large = 입력은 { $megabytes } MB까지만 됩니다
problem-unreadable = { $name }이(가) 읽는 도중에 실패했습니다: { $exception }
problem-missing-flush = 풀이와 인터랙터가 서로를 기다립니다. 출력을 flush하지 않았을 가능성이 크고, 아니면 받은 것보다 많이 읽으려는 것입니다
problem-reference-rejected = 인터랙터가 정답 코드를 오답으로 봅니다: { $why }

ctd-syntax = { $line }번째 줄은 올바른 checktestdata가 아닙니다
ctd-fault = { $line }번째 줄을 실행할 수 없습니다. 변수가 없거나 타입이 다르거나, 반복이 끝나지 않습니다
ctd-mismatch = { $line }번째 줄 { $column }번째 칸이 검증기 { $rule }번째 줄의 규칙에 어긋납니다
ctd-surplus = 입력은 { $line }번째 줄에서 끝나야 합니다

## Generated cases

problem-with-seed = { $name }, 시드 { $seed }
problem-empty-input = 빈 입력
problem-generated-illegal = 생성기가 올바르지 않은 입력을 만들었습니다: { $why }
problem-seed-unrepeatable = 생성기 { $name }이(가) 첫 번째 인자인 시드를 쓰지 않습니다. 같은 시드에서 다른 케이스가 나와 이 실행은 재현할 수 없습니다
problem-seed-constant = 생성기 { $name }이(가) 첫 번째 인자인 시드를 쓰지 않습니다. 어떤 시드에서도 같은 케이스가 나옵니다

## `init`

init-kept = { $path }은(는) 이미 있어서 그대로 두었습니다.
init-wrote = { $programs }와(과) { $cases }로 { $path }을(를) 썼습니다.
init-wrote-bare = { $path }을(를) 썼습니다. 폴더에 { $cases }가 있고, brute.py나 gen.py 같은 프로그램은 없습니다.
init-learned-spec = { $path }을(를) 썼습니다. 여기 있는 케이스로 추측한 것이니 문제의 범위와 조건을 채워 넣으세요. 그러지 않으면 맞는 풀이가 올바르지 않은 입력에서 틀릴 수 있습니다.
init-empty-spec = 직접 채울 수 있게 예시만 넣어 { $path }을(를) 썼습니다: { $why }
init-config-header = 이 파일이 있으면 `sharkfuzz check SOLUTION`에 옵션이 필요 없습니다. 옵션을 주면 옵션이 우선합니다.
init-config-judging = judge는 boj, codeforces, atcoder, plain 중 하나입니다. 제한은 문제에 적힌 그대로 씁니다.
init-spec-example = 여기의 한 줄이 입력의 한 줄입니다. 예:{ -newline }n:1..2e5{ -newline }a[n]:1..1e9

## Libraries

library-none = 그런 폴더가 없고, { $problem }을(를) 찾아볼 문제 모음도 없습니다. testcase.ac의 모음을 추가하려면:{ -newline }{"  "}{ -library-command }
library-added = { $source }을(를) 추가했습니다. `--problem 7576`처럼 번호로 문제를 고르세요.
library-known = { $source }은(는) 이미 추가되어 있고 최신입니다.
library-runs-programs = 문제 모음의 생성기, 정답 코드, 검증기, 체커는 샌드박스 없이 내 권한으로 이 컴퓨터에서 실행됩니다. 믿을 수 있는 모음만 추가하세요.
library-updated = { $source }은(는) 최신입니다.
library-in-place = { $source }은(는) 폴더여서 있는 그대로 씁니다.
library-removed = 문제 모음에서 { $source }을(를) 뺐습니다.
library-not-added = { $source }은(는) 추가된 모음이 아닙니다. `sharkfuzz library list`로 목록을 보세요
library-empty = 아직 문제 모음이 없습니다. testcase.ac의 모음을 추가하려면:{ -newline }{"  "}{ -library-command }
library-no-home = 문제 모음을 둘 곳이 없습니다. HOME을 설정하세요
-library-command = sharkfuzz library add https://github.com/testcase-ac/testcase-ac
library-lacks = 어느 모음에도 { $problem } 문제가 없습니다. `sharkfuzz library update`로 새 문제를 받을 수 있습니다
library-unknown-address = { $address }은(는) 백준이나 testcase.ac의 문제 주소가 아닙니다
library-wrong-layout = { $source }은(는) 문제 모음이 아닙니다. testcase/boj 같은 폴더가 없습니다
library-git-failed = `git { $command }`이(가) 실패했습니다:{ -newline }{ $words }
library-damaged = { $folder }의 문제 모음을 읽을 수 없습니다. `sharkfuzz library update`로 다시 받으세요. { $why }

## Mistakes in a spec. Each says what is wrong, and then the likely remedy.

spec-mistake = 명세의 { $line }번째 줄 { $column }번째 칸: { $what }{ -newline }    { $text }{ -newline }    { $carets }
spec-empty = 명세가 비어 있습니다. `n:1..100; a[n]:1..1e9`처럼 입력의 각 줄을 적으세요.
spec-too-long = 명세는 { $most }바이트까지만 됩니다. 명세가 아니라 입력을 주신 건 아닌가요?
spec-too-deep = 블록과 괄호는 { $most }겹까지만 됩니다. 몇 개를 빼세요.
spec-too-many-terms = 식의 항은 { $most }개까지만 됩니다. 여러 규칙으로 나누세요.
spec-number-too-long = 자릿수가 너무 많습니다. 입력의 아주 큰 수는 `x[1..100]:chars("0-9")`처럼 숫자열로 쓰세요.
spec-bound-too-large = 범위의 끝은 소수 자리까지 64비트에 들어가는 수여야 합니다. 아주 큰 수는 `x[1..100]:chars("0-9")`처럼 숫자열로 쓰세요.
spec-other-quotes = 문자열은 `"push"`처럼 보통 큰따옴표로 감쌉니다.
spec-unknown-escape = 역슬래시는 `"`, `-`, `\` 앞에만 옵니다. 역슬래시 자체는 `\\`로 쓰세요.
spec-unclosed-quote = 따옴표가 닫히지 않았습니다. `"`를 넣으세요.
spec-unclosed = 닫히지 않았습니다. `{ $sign }`을(를) 넣으세요.
spec-nothing-to-close = 닫을 블록이 없습니다. 지우세요.
spec-two-dots = 범위는 `1..100`처럼 점 두 개로 쓰고, 양 끝을 포함합니다.
spec-other-sign = 명세에는 `{ $found }`이(가) 없습니다. `{ $wanted }`(으)로 쓰세요.
spec-missing-times = 수 바로 뒤에 붙어 있습니다. 곱하려면 `2*n`처럼 `*`를 쓰세요.
spec-space-in-bound = 범위 안의 공백은 괄호 안에서만 됩니다. `0..n-1`이나 `0..(n - 1)`로 쓰세요.
spec-value-expected = `1..100`이나 `1..n`처럼 여기에는 수나 이름이 와야 합니다.
spec-comma = 여기에는 쉼표를 쓰지 않습니다. 한 줄의 항목은 공백으로 나누고, 수는 `100000`이나 `1e5`로 쓰세요.
spec-comparison-as-range = 값의 범위는 범위로 쓰세요. 1 ≤ n ≤ 100은 `n:1..100`입니다.
spec-stray = `{ $found }`은(는) 여기서 아무 뜻이 없습니다. 입력에 그대로 나온다면 큰따옴표로 감싸세요.
spec-stray-modifier = `{ $word }`은(는) `a[n]:1..9 sorted`처럼 대상이 되는 값 바로 뒤에 옵니다.
spec-misspelt = `{ $name }`은(는) 모르는 이름입니다. `{ $near }` 아닌가요?
spec-unknown-name = `{ $name }`에는 아직 값이 없습니다. `{ $name }:1..100`처럼 먼저 선언하거나, 입력에 나오는 단어라면 큰따옴표로 감싸세요.
spec-name-in-block = `{ $name }`은(는) 이미 끝난 블록의 이름입니다. 이것을 그 블록 안으로 옮기거나 `sum({ $name })`, `max({ $name })`을 쓰세요.
spec-name-taken = `{ $name }`은(는) 이미 쓰인 이름입니다. 다른 이름을 고르거나, 가리킬 일이 없다면 `_`를 쓰세요.
spec-name-expected = `n:1..100`처럼 값에는 이름이 필요합니다.
spec-range-expected = `{ $name }:1..100`처럼 `{ $name }`의 값을 적어야 합니다. 입력에 나오는 단어라면 큰따옴표로 감싸세요.
spec-text-and-number = 문자열과 수를 비교하고 있습니다. 문자는 `"0"`처럼 큰따옴표로 감싸세요.
spec-not-numeric = 수가 필요한데 문자열입니다. `len(s)`나 `count(s, "a")`를 쓰세요.
spec-index-from-one = 원소는 1부터 셉니다. 첫 원소는 `[1]`입니다.
spec-list-as-value = 값 하나가 필요한데 `{ $name }`에는 값이 여럿입니다. 원소 하나나 `sum({ $name })`, `max({ $name })`, `len({ $name })`을 쓰세요.
spec-too-many-indices = `{ $name }`은(는) 그런 차원의 배열이 아닙니다. 선언한 대로 쓰세요.
spec-unknown-function = `{ $name }` 함수는 없습니다. `min`, `max`, `abs`, `gcd`, `len`, `sum`, `count`, `distinct`, `sorted`를 쓰고, 단어에는 `chars("a-z")`를 쓰세요.
spec-argument-count = `{ $name }`의 인자 수가 맞지 않습니다. `min(x, y)`, `abs(x)`, `gcd(x, y)`, `sum(a)`, `count(a, 0)` 꼴로 씁니다.
spec-total-in-total = 합계 안에 합계를 넣을 수 없습니다. 안쪽 것만 쓰세요. 블록 밖에서는 이미 모든 반복을 포함합니다.
spec-total-of-nothing = `{ $name }`에는 배열이나 반복되는 값이 필요하고, 이름이 모두 한 블록 안에서 보여야 합니다. `sum(n)`, `sum(n*m)`처럼 쓰세요.
spec-third-length = 격자의 길이는 두 개까지입니다. 층이 있다면 `repeat`에 넣으세요.
spec-real-needs-digits = 실수에는 소수 자릿수가 필요합니다. 최대 여섯 자리라면 `digits(6)`을 붙이세요.
spec-empty-word = 단어는 비어 있거나 공백으로 시작하거나 끝날 수 없습니다. 없을 수도 있는 부분에는 `either`를 쓰세요.
spec-range-of-words = 단어에는 범위가 없습니다. 글자 하나라면 `chars("a-z")`로 쓰세요.
spec-alphabet-expected = `chars`에는 `chars("a-z")`처럼 문자를 큰따옴표로 감싸서 줍니다.
spec-backward-chars = `{ $low }`부터 `{ $high }`까지인 문자는 없습니다. 순서를 바꾸거나, 빼기 기호라면 `\-`로 쓰세요.
spec-needs-list = `{ $word }`은(는) `a[n]:1..9 { $word }`처럼 배열에 씁니다. `repeat` 안의 값에는 `require distinct(x)`나 `require sorted(x)`를 쓰세요.
spec-needs-square = `{ $word }`은(는) 정사각 격자에 씁니다. `g[n][n]`처럼 같은 길이를 두 번 주세요.
spec-needs-brackets = `balanced`는 `s[n]:chars("()") balanced`처럼 괄호 문자열에 씁니다.
spec-needs-numbers = `{ $word }`은(는) 수에 씁니다. 그 범위 바로 뒤에 두세요.
spec-too-many-digits = 0부터 { $most }까지여야 합니다. 더 긴 수에는 `chars("0-9")`를 쓰세요.
spec-argument-expected = `{ $word }`에는 `{ $word }(2)`처럼 괄호 안에 값 하나를 줍니다.
spec-block-expected = `repeat n { "{" } x:1..9 { "}" }`처럼 여기에는 블록이 와야 합니다.
spec-empty-block = 블록이 비어 있습니다. 각 줄에 무엇이 오는지 적으세요.
spec-one-line-block = 이 블록은 한 줄의 일부를 나타냅니다. 블록을 닫고 그 뒤에 쓰세요.
spec-counter-expected = `as` 뒤에는 `repeat n as i`처럼 반복 번호의 이름이 옵니다.
spec-mark-expected = `until` 뒤에는 `until "0 0"`처럼 끝 표시를 큰따옴표로 감싸서 줍니다.
spec-or-expected = `either`에는 블록이 하나 더 필요합니다. `or { "{" } ... { "}" }`를 넣으세요.
spec-rule-goes-on = 규칙은 그 줄의 끝까지입니다. 규칙을 `and`로 잇거나 `;`으로 끝내세요.
spec-graph-size-expected = 크기가 필요합니다. `tree n`, 또는 정점 n개와 간선 m개라면 `graph n m`으로 쓰세요.
spec-first-vertex = 정점 번호는 `from 0`이나 `from 1`입니다.
spec-graph-rule-expected = 그래프의 조건이 아닙니다. 조건에는 { $words }이(가) 있습니다. 한 줄에서 `u v` 뒤에 오는 것은 `tree n { "{" } w:1..9 { "}" }`처럼 중괄호에 넣으세요.
spec-after-spaces = 공백이 든 문자열은 그 줄의 끝까지입니다. 이것은 다음 줄에 쓰세요.
spec-runs-to-end = 입력의 끝까지 이어지므로 뒤에 아무것도 올 수 없습니다. 개수를 주거나 `repeat 1..9 until "0"`처럼 끝 표시를 주세요.
spec-runs-to-line-end = 줄의 끝까지 이어지므로 그 줄에는 더 올 수 없습니다. 개수를 주거나 `repeat 1..9 until "-1" inline`처럼 끝 표시를 주세요.
spec-grid-alone = 격자는 줄을 따로 씁니다. 다른 항목과 `;`으로 나누세요.

## Rules that an input breaks

spec-at-column = { $line }번째 줄 { $column }번째 칸: { $what }
spec-input-ends = `{ $wanted }`에 더 필요한데 입력이 끝납니다
spec-line-ends = `{ $wanted }`에 더 필요한데 줄이 끝납니다
spec-line-goes-on = 줄이 끝나야 하는데 `{ $found }`이(가) 있습니다
spec-input-goes-on = 입력이 끝나야 하는데 `{ $found }`이(가) 있습니다
spec-carriage-return = 줄이 LF가 아니라 CR LF로 끝납니다
spec-spare-space = 필요 없는 공백이 있습니다
spec-no-last-line-break = 마지막 줄에 줄바꿈이 없습니다
spec-not-literal = `{ $wanted }` 자리에 `{ $found }`이(가) 있습니다
spec-not-a-number = `{ $found }`은(는) `{ $field }` 꼴의 수가 아닙니다
spec-not-allowed = `{ $field }`에서 `{ $found }`은(는) 허용되지 않습니다
spec-out-of-range = `{ $field }`에 따라 { $low }부터 { $high }까지여야 하는데 { $found }입니다
spec-word-length = `{ $field }`에 따라 길이가 { $exact ->
    [1] { $low }
   *[0] { $low }부터 { $high }까지
}(이)어야 하는데 { $length }입니다
spec-too-few = 끝 표시가 { $count }번 만에 나와서 `repeat { $bounds }`에 모자랍니다
spec-no-length = 여기서는 `{ $bounds }`(으)로 길이가 정해지지 않습니다
spec-no-range = 여기서는 `{ $field }`의 범위를 계산할 수 없습니다
spec-too-many-repetitions = 입력을 더 읽지 못한 채 명세가 너무 많이 반복됩니다
spec-no-block-fits = `either`의 어느 블록에도 여기에 `{ $found }`이(가) 오지 않습니다
spec-repeated = `{ $found }`이(가) 앞에도 나와서 `{ $field }`에 어긋납니다
spec-unsorted = `{ $found }`이(가) 순서에 맞지 않아 `{ $field }`에 어긋납니다
spec-unmatched = 짝이 없는 괄호여서 `{ $field }`에 어긋납니다
spec-asymmetric = 대칭인 칸과 값이 달라 `{ $field }`에 어긋납니다
spec-diagonal = `{ $field }`의 이 자리에는 이 값이 올 수 없습니다
spec-not-a-vertex = `{ $graph }`에 따라 { $low }부터 { $high }까지의 정점이어야 하는데 `{ $found }`입니다
spec-graph-size = 여기서는 `{ $graph }`의 크기가 될 수 있는 값이 없습니다
spec-edge-loop = 자기 자신으로 가는 간선이어서 `{ $graph }`에 어긋납니다
spec-edge-repeated = 앞에도 나온 간선이어서 `{ $graph }`에 어긋납니다
spec-edge-unordered = 큰 정점이 먼저 나와서 `{ $graph }`에 어긋납니다
spec-edge-cycle = 사이클을 만드는 간선이어서 `{ $graph }`에 어긋납니다
spec-edge-parent = 한 정점의 부모가 너무 많아져서 `{ $graph }`에 어긋납니다
spec-graph-split = 여기부터의 간선으로는 그래프가 연결되지 않아 `{ $graph }`에 어긋납니다
spec-rule-broken = `{ $rule }`이(가) 성립하지 않습니다
spec-rule-broken-by = `{ $side }`의 값이 { $value }(이)라서 `{ $rule }`이(가) 성립하지 않습니다

## Specs that cannot be used

spec-empty-range = 이 범위에는 값이 없습니다. 작은 쪽을 먼저 쓰세요.
spec-negative-length = 이 길이는 늘 0보다 작거나 범위가 비어 있습니다. 범위를 확인하세요.
spec-too-few-values = 모두 다르게 하기에는 값이 너무 적습니다. 범위를 넓히거나 개수를 줄이세요.
spec-no-such-graph = 정점과 간선의 수가 이런 그래프는 없습니다. 연결 그래프에는 간선이 n-1개 이상 필요하고, 단순 그래프에는 n*(n-1)/2개까지만 있습니다.
spec-impossible-rule = 이 규칙을 지키는 입력은 없습니다. 각 이름의 범위와 견주어 보세요.
spec-none-found = 여기에 맞는 입력을 찾지 못했습니다. 있더라도 무작위로 찾기에는 너무 드뭅니다. 범위에 조건을 더 담거나, 이 규칙은 생성기에 맡기세요.
spec-ambiguous = 이 명세로 만든 입력을 이 명세로 다시 읽을 수 없습니다. 뒤에 무언가 오는 배열과 `repeat`에는 길이를 주고, `either`의 블록은 서로 다르게 시작하세요.
spec-too-large = 입력이 { $vast ->
    [1] 1 TB를 넘게
   *[0] 약 { $needed } MB가
} 되는데, 제한은 { $limit } MB입니다. 범위를 줄이세요.

## An input's sizes

spec-sizes = { $parts }
spec-size = { $name } = { $value }
spec-size-up-to = { $name } ≤ { $value }
spec-queries = 쿼리 { $count }개
spec-repetitions = { $count }번 반복

## Where cases come from

cases-of-spec = 명세로 만든 케이스 { $index }번
cases-of-learned-spec = 문제에 딸린 케이스 너머를 보려고 만들어 검증기로 확인한 케이스 { $index }번
cases-without-seed = 시드를 쓰지 않는 { $name }
cases-capped = 명세의 크기를 모두 최대로 하면 입력이 { $megabytes } MB를 넘습니다. 그래서 한꺼번에가 아니라 하나씩 최대로 해 봅니다. 문제에 합의 제한이 있다면 넣으세요: `require sum(n) <= 2e5`.
cases-all-refused = 명세로 만든 처음 { $count }개의 케이스가 모두 올바르지 않으니, 명세에 빠진 규칙이 있는 듯합니다: { $why }

## Comments in a spec that `infer` prints

learn-template = 케이스 { $count }개에서 배웠습니다. 범위는 그 케이스들에 나온 만큼이니, 문제에 적힌 범위로 넓히세요.
learn-template-of-few = 케이스 { $count }개로 추측했습니다. 형식이 문제와 맞는지 확인하세요. 범위는 본 값일 뿐이니, 표시된 곳을 채워 넣으세요.
learn-fill-in = 문제를 보고 채우세요
learn-no-cases = 배울 케이스가 없습니다. 생성기, 문제, 또는 예제 파일을 주세요
learn-no-layout = 케이스 { $count }개를 설명하는 형식을 찾지 못했습니다. 명세를 직접 써야 합니다

## Notes on a shrunk input

learn-rests-on-learned = 검증기로 확인하지 않은 입력입니다. 케이스 { $count }개에서 배운 이 명세를 따랐습니다: { $spec }
learn-below-seen = 그 케이스들보다 크기가 작으니, 문제가 이렇게 작은 입력을 허용하는지 확인하세요.
learn-unexplained = 이 문제의 케이스를 설명하는 형식을 찾지 못해 입력을 고치지 않았습니다. 그 케이스들에서 찾은 반례 중 가장 작은 것입니다. 줄이려면 --spec이나 --validator를, 확인 없이 줄이려면 --unchecked-edits를 주세요.
learn-too-few = 입력의 규칙을 배우기에는 케이스가 너무 적어서 입력을 고치지 않았습니다. 줄이려면 --spec, --validator, --generator 중 하나를, 확인 없이 줄이려면 --unchecked-edits를 주세요.
learn-not-text = 입력이 UTF-8 텍스트가 아니어서 고치지 않았습니다.
learn-unchecked = 검증기로 확인하지 않은 입력입니다. 올바른 입력인지 확인하세요.

## Several tests in one input

learn-fails-after-another = { $test }번째 테스트는 혼자서는 맞지만, 앞의 테스트 { $earlier }개 뒤에서는 틀립니다. 테스트 사이에 초기화하지 않은 상태나, 다 읽지 않고 남긴 입력이 있는지 보세요.
learn-crashes-only-together = 테스트 { $count }개가 따로는 모두 맞지만, 함께 넣으면 런타임 에러가 납니다. 테스트 사이에 초기화하지 않은 상태나, 다 읽지 않고 남긴 입력이 있는지 보세요.

## Why a line is suspected

repair-in-cases = { $all ->
    [1] 틀리는 케이스 { $failing }개 모두
   *[0] 틀리는 케이스 { $failing }개 중 { $bad }개
}와 맞는 케이스 { $passing }개 중 { $good }개에서
repair-runs = { $cases } 실행됩니다
repair-branch = { $holds ->
    [1] { $cases } 참입니다
   *[0] { $cases } 거짓입니다
}
repair-edit-mends = 여기를 조금 고치면 틀리는 케이스 { $failing }개 중 { $mended }개가 맞게 되고, 맞는 케이스 { $passing }개 중 { $broken }개가 틀리게 됩니다
repair-fixed-here = { $adds ->
    [1] 검증한 수정안이 이 문장 옆에 문장을 하나 넣습니다
   *[0] 검증한 수정안이 여기를 고칩니다
}
repair-lead-here = 여기를 조금 고치면 시도한 작은 케이스가 모두 맞습니다
repair-crashes-here = 여기서 런타임 에러가 납니다: { $cause }
repair-sanitizer = 새니타이저가 여기서 멈춥니다: { $cause }
repair-hottest-loop = 이 반복문이 측정한 시간의 { $percent }%를 씁니다
repair-hottest-function = 이 함수가 측정한 시간의 { $percent }%를 씁니다

## When there is less to say

repair-flat = 눈에 띄는 줄이 없습니다. 틀리는 케이스와 맞는 케이스가 거의 같은 코드를 지나고, 시도한 수정으로도 둘을 가르지 못했습니다.
repair-nothing-passes = 시도한 작은 케이스에서 모두 틀려서, 눈에 띄는 줄이 없습니다.
repair-out-of-time = 원인을 찾을 시간이 다 됐습니다. `--explain-time`으로 늘릴 수 있습니다.
repair-lead-refuted = 시도한 작은 케이스는 모두 맞게 되지만, 더 찾아보면 여전히 반례가 있습니다
repair-lead-untested = 시도한 작은 케이스는 모두 맞게 되지만, 끝까지 검증할 시간이 없었습니다
repair-lead-uncompared = 실패는 사라지지만, 출력을 비교할 정답이 없습니다

## Baby Shark: solvers and profiles, as `list` describes them

shark-solver-scan = 먹이마다 BFS로 거리 표를 채운 뒤 행 순서대로 훑습니다.
shark-solver-inline = 먹이마다 BFS를 끝까지 돌며 가장 좋은 물고기를 기억합니다.
shark-solver-matrix = 먹이마다 먹을 수 있는 모든 물고기에서 BFS를 시작해 상어 칸의 값을 읽습니다.
shark-solver-bitboard = 각 행을 벡터 레인의 비트마스크로 다룹니다. 기본 정답 코드입니다.
shark-profile-mixed = 나머지 유형 전부. 작은 것부터, 새로운 상황이 나오는 것을 고릅니다.
shark-profile-uniform = 빈 칸과 각 크기의 물고기가 같은 확률로 나옵니다.
shark-profile-sparse = 넓은 빈 칸에 물고기 몇 마리.
shark-profile-dense = 빈 칸이 거의 없습니다.
shark-profile-ties = 거리가 같은 물고기가 많고, 일부는 벽 뒤에 있습니다.
shark-profile-walled = 먹이가 늦게 열리거나 끝내 열리지 않는 벽 뒤에 있습니다.
shark-profile-maze = 구불구불한 통로. 한 번에 250칸까지 이동합니다.
shark-profile-growth = 상어가 크기 10을 넘습니다. N이 8 이상이어야 합니다.
shark-profile-extreme = 비었거나 꽉 찼거나 규칙적인 판. 상어는 가장자리에 있습니다.

## Grids

shark-grid-size = { $side }×{ $side }, 물고기 { $fish }마리
shark-too-many-grids = N = { $side }인 올바른 격자는 { $count }개여서 다 돌릴 수 없습니다. --exhaustive는 N = { $most }까지 됩니다
shark-no-such-grid = { $index }번 격자는 없습니다
shark-nothing-catches = 어떤 케이스도 bug:{ $solver }을(를) 잡지 못합니다

## A file that holds no legal grid

grid-place = { $line }번째 줄 { $column }번째 칸
grid-missing = 격자가 없습니다. N으로 시작해야 합니다
grid-only-title = 이 글 뒤에 격자가 없습니다. 격자는 N으로 시작합니다
grid-side-not-alone = 격자의 첫 줄에는 N만 있어야 하는데 다른 것이 더 있습니다
grid-bad-side = N은 2부터 20까지여야 하는데 { $found }입니다
grid-bad-cell = 칸은 0(빈 칸), 1~6(물고기), 9(상어)여야 하는데 { $found }입니다
grid-second-shark = { $first }에 이어 상어가 또 있습니다. 상어는 한 마리여야 합니다
grid-no-shark = 상어가 없습니다. 정확히 한 칸이 9여야 합니다
grid-row-length = { $row }행에는 수가 { $side }개 있어야 하는데 { $found }개입니다
grid-ends-early = { $side }행 중 { $done }행 뒤에서 입력이 끝납니다
grid-data-after = 격자의 { $side }행 뒤에 데이터가 더 있습니다
grid-too-long = 격자 하나는 1 MiB까지만 됩니다
grid-not-exact = 채점 사이트의 형식에서는 여기가 { $found }이(가) 아니라 { $wanted }입니다
grid-byte-end = 파일의 끝
grid-byte-newline = 줄바꿈
grid-byte-return = 캐리지 리턴
grid-byte-space = 공백
grid-byte-tab = 탭
grid-byte-other = 바이트 { $byte }

## Routes

shark-your-trace = 내 추적 출력
shark-trace-hint = 내 경로가 어디서 정답과 갈리는지 보려면, 먹을 때마다 표준 에러에 이렇게 출력하세요:
shark-steps = { $count }칸
shark-eats = { $cell }에서 먹음: 거리 { $distance }, 크기 { $size }, 시간 { $time }
shark-stops = 멈춤, 답은 { $answer }
shark-crashes = 런타임 에러
shark-runs-on = 제한을 넘을 때까지 계속 돎
shark-trace-cut = 나머지 추적은 너무 길어서 남기지 못함

## The rule that a route breaks

rule-wrong-total = 먹이는 맞게 먹어 { $right }초가 걸리는데 답은 { $wrong }(이)라고 합니다. 답은 마지막으로 먹은 시각입니다.
rule-crashes-at-end = 먹이를 모두 맞게 먹은 뒤 런타임 에러가 납니다.
rule-runs-on-at-end = 먹이를 모두 맞게 먹고도 제한을 넘을 때까지 계속 돕니다. 더 작은 물고기에 닿을 수 없으면 상어는 멈춥니다.
rule-stops-early = 멈추지만, { $cell }의 크기 { $fish }인 물고기가 { $steps } 거리에 있습니다. 더 작은 물고기에 닿을 수 있는 한 상어는 계속 갑니다.
rule-crashes-early = 이 먹이가 추적에 나오기 전에 런타임 에러가 납니다: { $steps } 거리인 { $cell }의 크기 { $fish }인 물고기.
rule-runs-on-early = 제한을 넘을 때까지 계속 돌고, 이 먹이는 추적에 나오지 않습니다: { $steps } 거리인 { $cell }의 크기 { $fish }인 물고기.
rule-wrong-distance = { $cell }까지를 { $counted }초로 세지만, 최단 경로는 { $steps }입니다.
rule-wrong-size = { $cell }에서 먹은 뒤 크기가 { $right }이어야 하는데 { $wrong }입니다. 상어는 자기 크기만큼 먹으면 1 커집니다.
rule-no-fish = 물고기가 없는 { $cell } 칸으로 갑니다.
rule-too-large = { $cell } 칸으로 가지만, 크기 { $size }인 상어는 크기 { $fish }인 물고기를 먹을 수 없습니다.
rule-topmost = { $cell } 칸으로 가지만 { $winner } 칸도 거리가 같고({ $steps }), 거리가 같으면 가장 위가 먼저입니다.
rule-leftmost = { $cell } 칸으로 가지만 { $winner } 칸도 거리가 같고({ $steps }), 같은 행에서는 가장 왼쪽이 먼저입니다.
rule-nearest = { $farther } 거리인 { $cell } 칸으로 가지만 { $winner } 칸은 { $steps } 거리이고, 가까운 쪽이 먼저입니다.
rule-blocked = { $cell } 칸으로 가지만, 가는 길이 모두 더 큰 물고기로 막혀 있습니다.
rule-should-stop = { $rule } 상어는 여기서 멈춰야 합니다.

## Why a program fails

shark-two-mistakes = `{ $first }`, `{ $second }` 두 가지 실수를 하고 있고, 이 격자에서 둘 다 드러납니다.
shark-two-mistakes-one-shown = 두 가지 실수를 하고 있습니다. 이 격자에서는 `{ $first }`만 드러나고, `{ $second }`은(는) 다른 격자에서 드러납니다.
shark-too-few-probes = 시간 안에 돌린 입력이 너무 적어서 어떤 실수인지 말할 수 없습니다.
shark-always-crashes = 시도한 모든 격자에서 런타임 에러가 납니다.
shark-never-prints = 시도한 어떤 격자에서도 아무것도 출력하지 않습니다.
shark-always-prints = 시도한 모든 격자에서 { $number }을(를) 출력합니다.
shark-ignores-the-fish = 빈 판에 물고기가 한 마리뿐일 때에도, 출력이 그 물고기까지의 거리를 따르지 않습니다.
shark-is-this-baby-shark = 아기 상어(백준 16236)의 풀이가 맞나요? `--problem`, 또는 `--reference`와 `--spec`이나 `--generator`로 다른 문제를 지정하지 않으면 아기 상어로 검사합니다.
shark-fails-some = 알려진 실수와는 맞지 않습니다. 입력 { $probes }개 중 { $failures }개에서 틀립니다.
shark-fails-only-when = 알려진 실수와는 맞지 않습니다. 입력 { $probes }개 중 다음 경우에만 틀립니다({ $failures }개): { $condition }.

## What all its failures share

when-both = { $first }, 그리고 { $second }
when-tie = 거리가 같은 물고기가 { $count }마리 이상일 때
when-tie-in-row = 같은 행에 거리가 같은 물고기가 둘 있을 때
when-stranded = 먹을 수 있지만 닿을 수 없는 물고기가 남을 때
when-beyond-wall = 처음에 막혀 있던 물고기를 지나갈 때
when-size = 상어의 크기가 { $size } 이상이 될 때
when-meals-at-least = { $count }마리 이상 먹을 때
when-meals-exactly = { $count ->
    [0] 아무것도 먹지 않을 때
   *[other] 정확히 { $count }마리를 먹을 때
}
when-trip-at-least = 한 번에 { $steps }칸 이상 이동할 때
when-trip-exactly = 한 번에 정확히 { $steps }칸 이동할 때
when-detour = 벽을 돌아가야 할 때
when-prey = 크기 { $size }인 물고기를 먹을 때
when-side-at-least = N이 { $side } 이상일 때
when-side-exactly = N이 { $side }일 때
when-total = 답이 { $total } 이상일 때
when-start = 상어가 { $cell }에서 시작할 때
when-meal-at = { $cell }의 물고기를 먹을 때

## The known mistakes, and how to mend each

mistake-unreachable-minus-one = "도달하지 못함"을 뜻하는 -1이 최단 거리로 뽑힙니다.
mistake-unreachable-minus-one-fix = 거리를 비교하기 전에, 거리가 여전히 -1인 물고기를 건너뛰세요.
mistake-unreachable-zero = 거리 표를 0으로 초기화해서, 닿을 수 없는 물고기가 거리 0으로 보입니다.
mistake-unreachable-zero-fix = 탐색에서 방문한 물고기만 후보로 삼으세요.
mistake-zero-when-stuck = 먹을 수 있지만 닿을 수 없는 물고기가 남으면, 지금까지의 시간 대신 0을 출력합니다.
mistake-zero-when-stuck-fix = 닿을 수 있는 물고기가 없으면 멈추고 지금까지의 시간을 출력하세요.
mistake-small-infinity = "아직 물고기 없음"을 뜻하는 INF 값이 실제 이동 거리로도 나올 만큼 작습니다.
mistake-small-infinity-fix = N*N 이상을 쓰세요. 미로에서는 한 번에 250칸을 갈 수 있습니다.
mistake-depth-first-distance = 가장 오래된 칸이 아니라 가장 최근 칸을 꺼내서, 거리가 실제보다 깁니다.
mistake-depth-first-distance-fix = 큐의 앞에서 꺼내세요. pop()이 아니라 popleft()입니다.
mistake-manhattan-distance = 벽을 돌아가야 할 수도 있는 경로 대신 맨해튼 거리를 씁니다.
mistake-manhattan-distance-fix = BFS 거리로 물고기를 고르고, 그 거리를 시간에 더하세요.
mistake-queue-order-first = 거리가 같은 물고기가 더 있어도, 큐에서 처음 만난 물고기를 먹습니다.
mistake-queue-order-first-fix = 최단 거리의 물고기를 모두 모은 뒤 (행, 열)이 가장 작은 것을 고르세요.
mistake-queue-order-left = 가장 위의 물고기는 고르지만, 가장 왼쪽은 큐의 순서에 맡깁니다.
mistake-queue-order-left-fix = 열도 비교하세요. 방향 순서를 어떻게 해도 가장 왼쪽을 먼저 만난다는 보장은 없습니다.
mistake-top-or-left = 거리가 같을 때, 더 아래 행에 있어도 더 왼쪽인 물고기로 바꿉니다.
mistake-top-or-left-fix = 행이 같을 때에만 열을 비교하세요.
mistake-left-before-top = 거리가 같을 때 왼쪽을 먼저 보고 위를 나중에 봅니다.
mistake-left-before-top-fix = (거리, 행, 열) 순으로 비교하고, x와 y가 바뀌지 않았는지 확인하세요.
mistake-tie-reversed = 거리가 같을 때 가장 아래나 가장 오른쪽을 고릅니다.
mistake-tie-reversed-fix = 행과 열이 가장 작은 것을 남기세요. <=가 아니라 <로 비교하고, 힙의 순서도 확인하세요.
mistake-manhattan-tie = 경로 길이가 같을 때, 위와 왼쪽보다 맨해튼 거리를 먼저 봅니다.
mistake-manhattan-tie-fix = 거리가 같으면 행과 열만으로 고르세요.
mistake-place-before-distance = 더 가까운 물고기가 있어도, 닿을 수 있는 가장 위, 가장 왼쪽의 물고기로 갑니다.
mistake-place-before-distance-fix = 거리부터 정렬하세요: (거리, 행, 열).
mistake-equal-size-eaten = 상어가 자기와 크기가 같은 물고기를 먹습니다.
mistake-equal-size-eaten-fix = fish < size일 때만 먹고, fish == size이면 지나가기만 하세요.
mistake-equal-size-blocks = 상어와 크기가 같은 물고기가 길을 막습니다.
mistake-equal-size-blocks-fix = fish <= size이면 그 칸에 들어가세요.
mistake-larger-passable = 상어가 더 큰 물고기를 지나갑니다.
mistake-larger-passable-fix = fish > size이면 그 칸에 들어가지 마세요.
mistake-walls-never-open = 크기 2일 때 막혔던 물고기가, 상어가 커진 뒤에도 길을 막습니다.
mistake-walls-never-open-fix = 탐색할 때마다 현재 크기와 비교하세요.
mistake-nine-left-behind = 시작 칸의 9가 지도에 남아 벽이 되거나 나중에 먹이가 됩니다.
mistake-nine-left-behind-fix = 상어의 칸은 읽자마자 0으로 바꾸세요.
mistake-diagonal-steps = 상어가 대각선으로도 움직입니다.
mistake-diagonal-steps-fix = 상하좌우 네 방향만 쓰세요.
mistake-edge-wraps = 한쪽 끝을 벗어나면 반대쪽 끝으로 들어옵니다.
mistake-edge-wraps-fix = 인덱스를 쓰기 전에 0 <= row < N, 0 <= column < N인지 확인하세요.
mistake-edge-skipped = 범위 검사가 한 칸 좁아서, 가장자리의 행이나 열에 들어가지 못합니다.
mistake-edge-skipped-fix = 0부터 N-1까지 양 끝을 포함해 모두 허용하세요.
mistake-edge-overrun = 범위 검사가 한 칸 넓어서, 상어가 격자 바깥으로 돌아갑니다.
mistake-edge-overrun-fix = 격자가 있는 인덱스만 허용하세요: 0부터 N-1, 또는 1부터 N.
mistake-arrays-too-small = 배열이 한 칸 작아서, N이 20이면 마지막 행과 열이 사라집니다.
mistake-arrays-too-small-fix = N = 20이 들어가게 잡으세요. 1부터 센다면 한 변에 21칸입니다.
mistake-meal-count-not-reset = 상어가 커질 때 먹은 수를 0으로 되돌리지 않습니다.
mistake-meal-count-not-reset-fix = 크기가 커질 때마다 먹은 수를 0으로 하세요.
mistake-grows-late = 상어가 한 마리 늦게 커집니다.
mistake-grows-late-fix = 먹은 수를 먼저 올린 뒤, count == size이면 커지게 하세요.
mistake-fixed-growth = 크기와 상관없이 정해진 수만큼 먹으면 커집니다.
mistake-fixed-growth-fix = 현재 크기만큼 먹었을 때 커지게 하세요.
mistake-counts-fish-sizes = 먹은 수에 물고기의 크기를 더합니다.
mistake-counts-fish-sizes-fix = 크기와 상관없이 한 마리에 1씩 더하세요.
mistake-never-grows = 상어의 크기가 2에 머뭅니다.
mistake-never-grows-fix = 크기만큼 먹으면 크기를 올리고, 다음 탐색에 그 크기를 쓰세요.
mistake-size-capped = 상어가 6에서 더 크지 않아, 크기 6인 물고기를 먹지 못합니다.
mistake-size-capped-fix = 적어도 7까지는 커지게 하세요. 6까지인 것은 물고기뿐입니다.
mistake-fish-not-removed = 먹은 물고기가 지도에 남아서 또 먹습니다.
mistake-fish-not-removed-fix = 먹을 때마다 그 칸을 0으로 바꾸세요.
mistake-visited-not-cleared = 한 탐색에서 방문한 칸이 다음 탐색에서도 막혀 있습니다.
mistake-visited-not-cleared-fix = 탐색할 때마다 방문 배열과 큐를 초기화하세요.
mistake-shark-not-moved = 매번 상어의 처음 칸에서 탐색을 시작합니다.
mistake-shark-not-moved-fix = 먹은 물고기의 칸으로 상어를 옮기세요.
mistake-start-transposed = 상어의 시작 행과 열이 뒤바뀌었습니다.
mistake-start-transposed-fix = 격자의 인덱스와 같은 순서로 시작 위치를 저장하세요.
mistake-trip-off-by-one = 이동할 때마다 1초씩 더 세거나 덜 셉니다.
mistake-trip-off-by-one-fix = 시작 칸의 거리는 0입니다. 1로 표시했다면 한 번 1을 빼세요.
mistake-time-not-summed = 모든 이동의 합이 아니라 마지막 이동의 길이를 출력합니다.
mistake-time-not-summed-fix = 거리를 시간에 더하세요. =가 아니라 +=입니다.
mistake-counts-meals = 시간이 아니라 먹은 수를 출력합니다.
mistake-counts-meals-fix = 1이 아니라 물고기까지의 거리를 더하세요.
mistake-last-search-counted = 물고기를 찾지 못한 마지막 탐색의 거리도 시간에 더합니다.
mistake-last-search-counted-fix = 물고기를 먹었을 때에만 시간에 더하세요.
mistake-pops-counted = 한 칸 갈 때가 아니라 큐에서 칸을 꺼낼 때마다 거리가 늘어납니다.
mistake-pops-counted-fix = 칸마다 거리를 두고, 직전 칸의 거리에 1을 더하세요.

## The page that `--report` writes: its frame

page-no-script = 이 보고서는 JavaScript로 그려지는데, JavaScript가 꺼져 있습니다.
page-theme = 밝게 / 어둡게
page-seed = 시드 { $seed }
page-shard = 샤드 { $part }/{ $parts }
page-solutions = 풀이
page-no-solution = 검사한 풀이가 없습니다.
page-ended-early = 실행이 일찍 끝났습니다: { $error }
page-passed = { $cases }에서 반례를 찾지 못했습니다. 근거일 뿐, 증명은 아닙니다
page-passed-every = 이 크기의 모든 격자인 { $cases }에서 반례를 찾지 못했습니다
page-failed = { $verdict } ({ $cases } 실행)
page-answer = 답은 { $answer }입니다
page-solved = { $side }×{ $side } 격자에서 { $meals }마리를 먹습니다
page-saved-as = 저장한 곳
page-repeat-with = 다시 실행

## Copy buttons

page-copy = 복사
page-copied = 복사됨
page-cannot-copy = 복사할 수 없음
page-copy-input = 입력 복사
page-copy-path = 경로 복사
page-copy-command = 명령 복사
page-copy-patch = 수정안 복사
page-copy-trace = 이 줄 복사
page-too-long-to-copy = 너무 길어서 이 페이지에서는 복사할 수 없습니다.

## The inputs of one solution

page-inputs = 입력
page-input = 입력
page-shrunk = 줄인 반례
page-failing = 반례
page-original = 처음 반례
page-nearest-pass = 맞는 입력
page-nearest-pass-about = 반례와 비슷하지만 풀이가 맞히는 입력입니다.
page-slowest = 가장 느린 입력
page-slowest-about = 가장 느린 케이스입니다. { $time } 만에 통과했습니다.
page-as-found = 찾은 그대로입니다: { $origin }.
page-flaky = 이 입력에서 늘 실패하지는 않습니다.
page-proved = 가장 작은 반례입니다. 이보다 작은 입력은 모두 통과했습니다.
page-local = 줄일 수 있는 데까지 줄였습니다.
page-stopped = 줄이다가 멈췄으므로 더 작은 반례가 있을 수 있습니다.
page-kind-sample = { $shrunk ->
    [1] 예제에서 줄임
   *[0] 예제
}
page-kind-stored = { $shrunk ->
    [1] 보관된 케이스에서 줄임
   *[0] 보관된 케이스
}
page-kind-saved = { $shrunk ->
    [1] 저장해 둔 반례에서 줄임
   *[0] 저장해 둔 반례
}
page-kind-generated = { $shrunk ->
    [1] 생성한 케이스에서 줄임
   *[0] 생성한 케이스
}
page-kind-given = { $shrunk ->
    [1] 주어진 입력에서 줄임
   *[0] 주어진 입력
}

## What programs printed

page-expected = 정답
page-actual = 내 출력
page-output = 출력
page-stderr = 표준 에러
page-compiler = 컴파일러
page-dialogue = 대화
page-solution-says = 풀이
page-judge-says = 채점기
page-opinions = 풀이마다의 출력
page-nobody-knows = 정답 코드가 없어서 어느 쪽이 맞는지는 알 수 없습니다.
page-nothing = 없음
page-ends-here = 여기서 끝남
page-left-out = { $count }줄 생략

## Why it fails

page-notes = 참고
page-time-at = { $name } = { $size }에서 { $time }
page-growth = 대략 { $name } = { $size }에서 제한을 넘습니다. 걸린 시간: { $times }.
page-agreed = { $cases }에서는 다른 풀이와만 비교했습니다.
page-timed = { $cases }에서는 답을 비교하지 않았습니다.
page-cause = 유력한 원인
page-cause-also = 이것일 수도 있음
page-cause-of-two = 두 실수 중 { $number }번째
page-fix = 고치는 법
page-fix-at-line = { $fix } { $line }번 줄을 보세요.
page-evidence = 알려진 실수 `{ $id }`와(과) 입력 { $probes }개에서 답이 같았습니다.
page-evidence-of-two = 알려진 실수 `{ $id }`에 `{ $other }`을(를) 더한 것과 입력 { $probes }개에서 답이 같았습니다.
page-suspect-lines = 살펴볼 곳
page-whole-source = 전체 소스
page-suspect = { $count ->
    [1] { $reason }
   *[other] { $rank }순위: { $reason }
}
page-tested-fix = 검증한 수정안
page-fix-passed = 이렇게 고치면 케이스 { $count }개를 통과합니다.
page-lead = 수정안은 아닌 실마리

## The replay. The script fills in the variables of `page-position`, `page-position-step` and
## `page-board`, so they must stand alone: no `->` on them.

page-replay = 재생
page-right-route = 정답 경로
page-mistaken-route = 틀린 경로
page-part-at-meal = { $number }번째 먹이에서 경로가 갈립니다.
page-part-at-end = 마지막 먹이 뒤에 경로가 갈립니다.
page-agrees = { $is_cut ->
    [1] 남아 있는 데까지는 { $source }의 경로도 같습니다.
   *[0] { $source }의 경로도 같습니다.
}
page-go-to-difference = 처음 달라지는 곳으로
page-size = 크기
page-meals = 먹이
page-time = 시간
page-seconds = 초
page-board = ({ $row }, { $column })에 크기 { $size }인 상어. 먹을 수 있는 물고기 { $edible }, 지나갈 수 있는 물고기 { $passable }, 벽 { $walls }.
page-position = 먹이 { $meal }/{ $meals }
page-position-step = 먹이 { $meal }/{ $meals }, { $step }칸째
page-the-end = 끝

## Its captions

page-meal-at = { $number }번째 먹이 { $cell }:
page-meal-was-at = { $number }번째 먹이는 { $cell }에 있었습니다.
page-food = { $size ->
    [0] 물고기 없음
   *[other] 크기 { $size }인 물고기
}
page-way = { $is_own ->
    [1] 이 풀이가 간 길로 { $steps }
   *[0] 거리 { $steps }
}
page-trip = { $food }, { $way }.
page-trip-miscounted = { $food }, { $way }인데 { $seconds }초로 셉니다.
page-trip-blocked = { $food }, 가는 길이 없는데 { $seconds }초로 셉니다.
page-then-size = 먹고 나면 크기는 { $size }입니다.
page-only-nearest = 가장 가까운 곳: { $names }.
page-tied = { $more ->
    [0] 거리가 같은 곳: { $names }.
   *[other] 거리가 같은 곳: { $names } 외 { $more }곳.
}
page-meal-count = { $count }마리
page-stops = { $meals }를 먹고 { $time }초에 멈춥니다.
page-stops-but-answers = { $meals }를 먹고 { $time }초에 멈추지만, 답은 { $answer }(이)라고 합니다.
page-crashes = { $meals }를 먹고 { $time }초에 런타임 에러가 납니다.
page-runs-on = { $meals }를 먹고 { $time }초가 지난 뒤, 제한을 넘을 때까지 계속 돕니다.
page-trace-cut = { $meals }를 먹고 { $time }초가 지난 뒤의 추적은 너무 길어서 남기지 못했습니다.

## Its controls

page-start = 처음
page-previous-meal = 이전 먹이
page-previous-step = 한 칸 뒤로
page-play = 재생
page-pause = 멈춤
page-play-or-pause = 재생 또는 멈춤 (스페이스)
page-next-step = 한 칸 앞으로
page-next-meal = 다음 먹이
page-end = 끝
page-slider = 위치
page-speed = 속도
page-keys = 단축키
page-key-space = 스페이스
page-key-play = 재생
page-key-step = 한 칸
page-key-meal = 먹이
page-key-ends = 처음, 끝
page-key-difference = 처음 달라지는 곳

## Its legend

page-legend = 범례
page-edible = 먹을 수 있음
page-passable = 지나갈 수 있음
page-wall = 벽
page-nearest = 가장 가까움 (동률 포함)
page-eaten = 먹은 순서
