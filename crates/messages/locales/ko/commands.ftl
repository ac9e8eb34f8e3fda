## Errors and warnings of the command line

label-error = 오류
label-warning = 경고
standard-input = 표준 입력
standard-output = 표준 출력
not-overwritten = { $path }은(는) { $option }이(가) 쓴 파일이 아니거나 그 뒤에 고친 파일이어서 덮어쓰지 않았습니다. 다른 파일을 주거나 --force를 주세요
bad-log-filter = SHARKFUZZ_LOG에 `{ $wanted }`을(를) 쓸 수 없습니다. debug 같은 수준이나 sharkfuzz_repair=trace 꼴로 주세요
no-workers = 작업 스레드를 시작할 수 없습니다: { $cause }
no-solution = { $path } 파일이 없고, 그런 이름의 내장 풀이도 없습니다
no-sources = { $folder }에 소스 파일이 없습니다
no-folder = { $folder } 폴더가 없습니다
no-mistake = `{ $name }`은(는) 알려진 실수가 아닙니다. `sharkfuzz list`로 목록을 보세요
no-solver = `{ $name }`은(는) 내장 풀이가 아닙니다. `sharkfuzz list`로 목록을 보세요
reference-does-not-compile = 정답 코드 { $path }이(가) 컴파일되지 않습니다:{ -newline }{ $words }
reference-is-no-shark = 입력을 알려 주지 않아서 아기 상어 문제로 보았는데, 정답 코드 { $path }은(는) 그 문제를 풀지 못합니다 (기본 케이스 { $case }에서 { $verdict }). 다른 문제라면 --spec, --generator, --problem 중 하나로 입력을 알려 주세요
only-for-baby-shark = --size, --profile, --exhaustive는 아기 상어에만 쓸 수 있습니다
baby-shark-has-its-parts = 아기 상어에는 입력과 규칙이 정해져 있습니다. 문제를 설명하는 옵션 중 --reference만 쓸 수 있습니다
using-samples-here = `{ $folder }`의 예제가 아기 상어의 격자가 아니어서 그 폴더를 문제로 봅니다. 아기 상어라면 --problem baby-shark를 주세요
shard-needs-seed = 모든 샤드가 같은 실행을 나누도록 --shard에는 --seed가 필요합니다
needs = 다음이 필요합니다: { $what }
needs-solution = 검사할 풀이
needs-cases = 생성기나 입력 명세 (--statement, --spec, --generator, 또는 폴더 안의 generator* 파일)
needs-cases-to-learn = 배울 케이스 (예제 파일, --statement, --generator, 또는 --problem)
needs-rules = 검증기나 입력 명세 (--statement, --spec, --validator, 또는 폴더 안의 validator.cpp)
needs-reference = 정답 코드 (--reference, 또는 폴더 안의 correct* 파일)
not-saved = 케이스를 저장하지 못했습니다: { $why }
save-fixed-over-input = --save-fixed는 사본을 쓰는데, { $path }은(는) 이번 실행에 쓰이는 파일입니다
save-fixed-of-several = --save-fixed는 풀이가 하나일 때만 쓸 수 있습니다
answers-refreshed = 저장된 답 { $count }개를 새로 고쳤습니다
distil-unanswered-left-out = { $name }은(는) 정답 코드가 답을 내지 못했고 패키지에는 답이 꼭 있어야 해서 뺐습니다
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
slip-of-time = { $option } { $text }은(는) { $time }입니다. 단위를 잘못 쓴 것 같습니다. 밀리초라면 { $number }ms, 초라면 { $number }s로 쓰세요
slip-of-memory = --memory-limit { $text }은(는) { $size }입니다. 단위를 잘못 쓴 것 같습니다. 256M, 1G, 262144K처럼 단위를 붙이세요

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

distil-not-empty = { $folder } 폴더가 비어 있지 않습니다. --force가 없으면 distil은 새 폴더에 씁니다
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
progress-fixing = 틀린 줄을 찾는 중
progress-testing-edit = { $line }번 줄의 수정안을 검증하는 중
