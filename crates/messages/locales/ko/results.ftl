## The labels at the left of a result. Each must fit in nine columns.

label-input = 반례
label-shrunk = 줄이기
label-smaller = 더 작게
label-expected = 정답
label-actual = 내 출력
label-output = 출력
label-outputs = 출력
label-why = 이유
label-caution = 주의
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
label-for-all = 공통
label-saved = 저장
label-repeat = 다시 실행
label-compared = 답 비교
label-agreed = 상호 비교
label-timed = 실행만
label-slowest = 최장 시간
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
failed-if-legal = { $verdict } ({ $case }번째, 지문의 약속을 어겼을 수도 있는 케이스)
input-proved = { $size }. 가장 작은 반례임을 증명했습니다
input-local = { $size }. 더 작은 반례는 찾지 못했습니다
input-as-found = { $size }. 줄이지 않았습니다
input-stopped = { $size }. 줄이다가 멈췄습니다
result-withdrawn = 더 살펴보니 위의 결과가 달라졌습니다. 최종 결과입니다:
may-be-illegal = 검증기나 명세로 확인하지 않은 입력입니다. 올바른 입력인지 확인하세요.
saved-by-merge = 아직 저장하지 않았습니다. 샤드의 반례는 `merge`가 저장합니다
nothing-to-shrink = 이 입력은 통과하므로 줄일 것이 없습니다.
answer-in-dispute = 풀이가 맞을 수도 있으므로 틀렸다고 판정하지 않습니다.
nobody-knows = 정답 코드가 없어서 어느 쪽이 맞는지는 알 수 없습니다.
reference-unvouched = 정답 코드가 맞다고 확인해 주는 예제가 없습니다. 두 프로그램의 답이 다를 뿐, 어느 쪽이 맞는지는 알 수 없습니다.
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
nearest-pass = 반례와 비슷한 이 입력에서는 맞습니다.
patch = 이렇게 고치면 { $cases }를 통과합니다:
patch-agrees = 이렇게 고치면 { $cases }에서 정답 코드와 답이 같아집니다:
patch-of-mistake = { $id } 실수는 { $line }번 줄에 있습니다. 이렇게 고치면 { $cases }를 통과합니다:
fixed-saved = 고친 사본은 { $path }에 있습니다.
agreeing-saved = 정답 코드와 답이 같아지도록 고친 사본은 { $path }에 있습니다.

passed = { $cases }에서 반례를 찾지 못했습니다
passed-but = { $cases }에서 반례를 찾지 못했습니다. { $shortfall }
passed-every-input = 올바른 입력 전부({ $cases })에서 반례를 찾지 못했습니다
passed-every-grid = 이 크기의 모든 격자({ $cases })에서 반례를 찾지 못했습니다
unsure-after = { $verdict } ({ $cases } 실행)
shortfall-limits-alone = 답은 비교하지 않고 오류와 제한만 보았습니다
shortfall-only-agreed = 다른 풀이와만 비교했습니다
shortfall-some-compared = 답은 { $count }개에서 비교했습니다
shortfall-few-cases = 잠깐 살펴본 것뿐입니다
passed-until-stopped = { $cases }를 돌린 뒤 중단했습니다
covered-agreed = 다른 풀이와만 비교한 { $cases }
covered-timed = 답을 비교하지 않은 { $cases }
time-on = { $size }에서 { $time }
pass-is-evidence = 통과는 근거일 뿐, 맞다는 증명은 아닙니다.
pass-weak = { $cases }만 통과한 것은 약한 근거입니다.
pass-interrupted = 실행이 중단되었습니다. 지금까지의 통과는 근거일 뿐, 증명은 아닙니다.
pass-exhaustive = 이 크기의 모든 격자를 돌렸습니다. 더 큰 격자에 대해서는 근거일 뿐, 증명은 아닙니다.
pass-on-every-input = 올바른 입력을 모두 돌렸습니다. 정답 코드가 맞을 때에만 증명이 됩니다.

table-verdict = 결과
table-solution = 풀이
table-passed = 통과
table-result = 내용
table-fails = { $name }에서 실패
table-disagrees = { $name }에서 답이 갈림
table-prints = { $input }에서 { $expected } 대신 { $actual } 출력
table-ends = { $input }에서 { $what }
table-input = `{ $text }`
table-long-input = 긴 입력({ $size })
table-and-more = { $first }, 그 밖에 { $count }개 실패
table-fails-more = { $name } 외 { $count }개에서 실패
table-slowest = 최장 { $time }
table-likewise = 위와 같음

## judge

judged = { $cases } 중 { $passed }개 통과. 최장 { $time }
judged-with-memory = { $cases } 중 { $passed }개 통과. 최장 { $time }, 최대 { $memory }
judged-but = { $summary }. { $shortfall }
judge-instead = 정답 { $expected }, 출력 { $actual }
judge-first-failure = 처음 실패한 { $name }: { $verdict }
judge-cut-short = 케이스 { $all }개 중 { $done }개를 돌린 뒤 중단했습니다.
judge-uncompared = 케이스 { $count }개는 정답을 알 수 없어서 답을 비교하지 않았습니다.
judge-empty-folder = { $folder }에 .in 파일이 없어서 문제에 딸린 케이스로 채점합니다
judge-no-cases = 채점할 케이스가 없습니다. --corpus로 케이스 폴더를 알려 주세요
