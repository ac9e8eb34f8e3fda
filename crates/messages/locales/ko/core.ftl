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
verdict-unsure = 통과로 보기에는 근거가 부족합니다
verdict-wrong-answer = 틀렸습니다
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
verdict-flaky = 재현되지 않는 실패
complaint = { $verdict } ({ $reason })
complaint-with-stderr = { $complaint }{ -newline }{ $stderr }
generated-case = 생성한 케이스

## Comparing outputs

token-differs = { $place }번째 토큰이 `{ $expected }`이어야 하는데 `{ $actual }`입니다
token-missing = { $place }번째 토큰 `{ $expected }` 앞에서 출력이 끝납니다
token-surplus = 정답이 끝난 뒤에 { $place }번째 토큰 `{ $actual }`이(가) 더 있습니다
nothing-printed = 아무것도 출력하지 않습니다
spacing-differs = { $line }번째 줄의 공백이나 줄바꿈이 다릅니다
accepted-by-option = `{ $option }` 옵션을 주면 이 출력도 정답이 됩니다. 채점 사이트가 그렇게 채점한다면 이 옵션을 쓰세요.
rejected-by-lines = 공백이나 줄바꿈이 정답과 다릅니다. 여기서는 정답으로 보지만, `--compare lines`에서는 오답이 됩니다.

## The reference

no-reference = 정답 코드가 없습니다. --reference를 주거나 `correct*` 파일을 넣으세요
reference-failed = 정답 코드 { $name }이(가) 실패했습니다: { $complaint }
reference-is-solution = { $path }이(가) 풀이이면서 정답 코드여서 답이 다를 수 없습니다. 다른 --reference를 주세요
reference-too-slow = 너무 느립니다. --time을 늘리면 더 오래 기다립니다
reference-answered-nothing = 정답 코드 { $name }이(가) 어떤 케이스에도 답하지 못했습니다: { $complaint }
reference-missed = 정답 코드가 큰 케이스에는 답하지 못했습니다: { $why }.
reference-varies = 정답 코드가 같은 입력에 서로 다른 답을 냈습니다
checker-rejects-reference = 체커가 정답 코드의 답을 오답으로 봅니다
reference-fault-on = { $what }{ -newline }입력:{ -newline }{ $input }
reference-hangs = 정답 코드 { $name }이(가) 작은 입력에서 끝나지 않습니다. 입력 크기 때문이 아닙니다
reference-fails-sample = 정답 코드 { $name }이(가) 예제 { $sample }에서 틀립니다. `{ $expected }` 대신 `{ $actual }`을(를) 출력합니다. 정답이 여러 개라면 --checker를 주세요
reference-fails-sample-as = 정답 코드 { $name }이(가) 예제 { $sample }에서 틀립니다: { $reason }. 정답이 여러 개라면 --checker를 주세요
reference-undefined = 정답 코드 { $name }이(가) 풀이와 다른 답을 내는 입력에서 정의되지 않은 동작을 합니다: { $report }
reference-silent = 정답 코드 { $name }이(가) 이 입력에서도, 시험한 다른 입력에서도 아무것도 출력하지 않습니다. main 함수를 호출하는지 확인하세요.
reference-outvoted = 정답 코드 { $name }의 답이 { $others } 및 풀이의 답과 다릅니다
reference-set-aside = 제외함: { $fault }
reference-prints = 첫 번째 정답 코드의 출력:{ -newline }{ $answer }
disputed-by-reference = 이 입력에서 정답 코드 { $name }와(과) { $other }의 답이 다르고, 풀이는 뒤쪽과 같습니다. 어느 쪽이 맞는지는 알 수 없습니다.
disputed-by-stored = 정답 코드 { $name }은(는) { $stored }의 보관된 답과도 다르고, 풀이는 그 답을 맞힙니다. 어느 쪽이 맞는지는 알 수 없습니다.
disputed-by-overflow = 이 입력에서 정답 코드 { $name }에 오버플로가 나므로({ $report }) 풀이 쪽이 맞을 수도 있습니다.
disputed-for-want-of-checker = 정답이 여러 개인 문제라서 둘 다 맞을 수 있습니다. --checker를 주거나, 실수라면 --tolerance를 주세요.
fails-if-legal = 이 입력이 조건에 맞는다면 { $verdict }입니다: { $what }. 저장된 파일을 `sharkfuzz shrink --input`에 주면 맞는 입력으로 보고 틀린 줄을 찾습니다.
wrong-by-denial = 정답이 여러 개인 문제지만, 지문에 따르면 `{ $denial }`은(는) 답이 없다는 뜻입니다. 두 프로그램 중 하나만 그것을 출력합니다.
nothing-certain = 이 케이스 뒤로도 계속 찾았습니다. 케이스 { $count }개에서 런타임 에러처럼 체커 없이도 확실한 실패는 나오지 않았습니다.
smaller-inputs-in-doubt = 줄인 입력에서는 정답 코드의 답을 믿기 어려워서, 찾은 입력을 그대로 보여 줍니다.

## What a pass lacks, and what would supply it

doubt-no-output = 어떤 케이스에서도 출력이 없었습니다. 풀이는 표준 입력을 읽고 답을 출력해야 하는데, 함수만 정의한 파일은 그렇게 하지 않습니다.
doubt-no-reference = 정답 코드가 없어서 비교한 답이 { $inputs }개뿐입니다. --reference FILE로 주세요. 브루트 포스나 다른 사람의 맞은 코드면 됩니다.
doubt-slow-reference = 정답 코드가 답한 서로 다른 입력이 { $inputs }개뿐입니다({ $why }). 더 큰 입력도 푸는 --reference를 주세요.
doubt-no-generator = 시험할 서로 다른 입력이 { $inputs }개뿐입니다. --spec을 주면 더 만듭니다.
doubt-repeated-inputs = 비교한 케이스 { $cases }개 중 서로 다른 입력은 { $inputs }개뿐입니다. --spec을 주면 더 만들고, 더 없다면 전부 나열합니다. 생성기는 첫 번째 인자를 시드로 써야 합니다.
doubt-out-of-time = 예산이 끝날 때까지 비교한 서로 다른 입력이 { $inputs }개뿐입니다. --time이나 --cases를 늘리세요.
doubt-same-answer = { $others ->
    [0] 모든 입력
   *[other] { $others }개를 뺀 모든 입력
}에서 답이 `{ $answer }`였습니다. 이 답만 아는 프로그램도 잡기 어렵습니다. 답이 다른 입력을 만드는 --generator를 주세요.
doubt-shared-overflow = 풀이({ $own })와 정답 코드({ $reference }) 모두 오버플로가 나서, 둘이 같은 오답을 낼 수 있습니다. 더 넓은 자료형이나 부호 없는 자료형을 쓰는 --reference를 주세요.
doubt-ended-early = 실행이 도중에 끝났습니다. 끝까지 다시 실행하세요.
few-different-inputs = 비교한 케이스 중 서로 다른 입력은 { $inputs }개뿐입니다.
busy-past-difference = 출력이 다르지만 맞을 수도 있어서 확실한 실패를 찾는 중
busy-with-many = 풀이마다 시간을 주기 위해 더 찾는 중
busy-for-evidence = 통과로 보기에는 근거가 부족해서 더 찾는 중

## Sanitizers

busy-sanitizing = 새니타이저로 실행하는 중
overflow-at = { $line }번째 줄: { $what }
not-sanitized = 새니타이저로 실행하지 못해서 오버플로나 범위를 벗어난 인덱스를 놓쳤을 수 있습니다: { $why }
only-under-sanitizers = 새니타이저가 찾은 문제입니다. 새니타이저가 없으면 정의되지 않은 동작이어서, 틀린 답을 내거나 죽거나 운 좋게 통과할 수 있습니다.

## Stored cases

sample-case = 예제 { $name }
stored-case = 보관된 케이스 { $name }
given-input = 주어진 입력
stored-case-skipped = 보관된 케이스 하나를 건너뛰었습니다: { $why }
unchecked-case-skipped = { $path }은(는) 올바른 입력인지 확인하지 않고 만들거나 줄인 것이라 건너뛰었습니다. --validator나 --spec으로 확인할 수 있습니다
case-of-old-generator-skipped = { $path }은(는) 그것을 만든 생성기가 바뀌어 올바른 입력인지 알 수 없어서 건너뛰었습니다. --validator나 --spec으로 확인할 수 있습니다
reference-failed-on-stored = { $has_answer ->
    [1] 보관된 케이스 { $name }은(는) 보관된 답으로만 채점합니다. { $why }
   *[0] 보관된 케이스 { $name }을(를) 건너뛰었습니다. { $why }
}
reference-contradicts-stored = 정답 코드의 답이 { $name }의 보관된 답과 다릅니다. 둘 다 정답으로 봅니다
saved-answer-is-stale = 정답 코드의 답이 { $name }에 저장된 답과 달라져서 새 답으로 채점합니다. --refresh-answers로 새 답을 저장할 수 있습니다
stored-cases-left = 보관된 케이스를 다 돌리기 전에 실행이 끝났습니다.

## Confirming and shrinking

verdict-disagreement = 다른 프로그램과 답이 다릅니다
verdict-untested = 실행한 케이스가 없습니다
unconfirmed = { $origin }에서 { $verdict }이(가) 나왔지만, 확인하기 전에 실행이 끝났습니다.
speculative-case = 문제에 딸린 케이스를 넘어서서 만들고 검증기로 확인한 케이스에서 찾았습니다. 검증기가 확인하지 않는 조건이 문제에 있다면, 이 입력이 그 조건에 맞는지 보세요.
doubt-disputed-input = 검증기를 통과한 입력에서 실패하지만, 채점에서 맞은 프로그램들도 그 입력에서 모두 일치하지는 않습니다. 문제가 허용하는 입력이라면 풀이가 틀린 것입니다. 아니라면 그 입력을 막는 --spec을 주세요. 입력:{ -newline }{ $input }
jury-is-divided = 검증기는 통과하지만 뺀 입력이 있습니다. 채점에서 맞은 프로그램들이 그 입력에서 죽거나, 서로 다른 답을 내거나, 시간을 넘기므로 문제의 조건에 어긋나는 입력일 수 있습니다. 풀이는 이 입력에서 실패합니다:{ -newline }{ $input }
needed-fresh-processes = 재사용한 프로세스에서는 다르게 동작해서, 케이스마다 새 프로세스로 실행했습니다.
flaky = 같은 입력에서 늘 실패하지는 않습니다. 초기화하지 않은 메모리, 범위를 벗어난 인덱스, 해시 순서, 난수, 스레드를 살펴보세요.
depends-on-hash-order = 해시 시드를 바꾸면 이 입력을 통과합니다. 답이 set의 순서에 달려 있다는 뜻입니다. 채점 사이트에서는 실행할 때마다 이 시드가 바뀝니다.
while-shrinking = 줄인 입력에서
slow-not-stuck = 무한 루프가 아니라 느린 것입니다. 끝까지 돈 입력 중 가장 느린 이 입력에서 { $seconds }초 만에 끝납니다.
not-shrunk-since-slow = 느린 프로그램은 입력을 줄이면 빨라질 뿐이어서 줄이지 않았습니다.
not-shrunk-since-sample = 더 작은 입력은 지문의 조건을 어길 수 있어서 이 예제는 줄이지 않았습니다.
not-shrunk-for-want-of-answers = 더 작은 입력의 정답을 알 수 없어서 줄이지 않았습니다. 브루트 포스라도 --reference로 주면 줄일 수 있습니다.
smaller-inputs-within-limit = 시도한 더 작은 입력들은 제한 안에 들어옵니다.
smaller-inputs-unreliable = 더 작은 입력에서는 실패가 일정하지 않아서, 찾은 입력을 그대로 보여 줍니다.
smaller-input-passed-over = 더 작은 입력 하나를 건너뛰었습니다: { $why }
shrunk-for-another = 앞의 풀이가 같은 케이스에서 똑같이 틀렸고, 이 입력은 그 풀이로 줄인 것입니다.
