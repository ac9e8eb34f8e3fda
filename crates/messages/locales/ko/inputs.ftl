## Generated cases

problem-with-seed = { $name }, 시드 { $seed }
problem-empty-input = 빈 입력
problem-generated-illegal = 생성기가 올바르지 않은 입력을 만들었습니다: { $why }
problem-generated-nothing = 생성기 { $name }이(가) 아무것도 출력하지 않았습니다. 입력 하나를 표준 출력으로 내보내야 합니다
problem-seed-unrepeatable = 생성기 { $name }이(가) 첫 번째 인자인 시드를 쓰지 않습니다. 같은 시드에서 다른 케이스가 나와 이 실행은 재현할 수 없습니다
problem-seed-constant = 생성기 { $name }이(가) 첫 번째 인자인 시드를 쓰지 않습니다. 어떤 시드에서도 같은 케이스가 나옵니다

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
spec-comma = 여기에는 쉼표를 쓰지 않습니다. 한 줄의 항목은 공백으로, 선택지는 `|`로 나누세요. 범위는 `1..100`, 격자는 `g[r][c]`입니다.
spec-comparison-as-range = 여기의 비교식은 값을 선언하므로 양쪽 경계가 필요합니다. `1 <= n <= 100`이나 범위 `n:1..100`으로 쓰세요. 앞에 나온 값의 규칙이라면 앞에 `require`를 붙이세요.
spec-range-or-difference = 범위일 수도 있고 뺄셈일 수도 있습니다. 범위라면 `{ $range }`, 그 값 하나라면 `{ $single }`(으)로 쓰세요.
spec-choice-or-quotient = 선택지일 수도 있고 나눗셈일 수도 있습니다. 선택지라면 `{ $choice }`, 그 값 하나라면 `{ $single }`(으)로 쓰세요.
spec-bound-or-item = 앞에 있는 범위의 끝부분일 수도 있습니다. 그렇다면 `{ $joined }`, 입력에 그대로 나온다면 `{ $apart }`(으)로 쓰세요.
spec-count-or-range = 개수일 수도 있고 개수의 범위일 수도 있습니다. 정확히 그 개수라면 `{ $exact }`, 범위 안의 아무 개수라면 `{ $range }`(으)로 쓰세요.
spec-which-characters = 표기용 기호로 보이는 문자가 있습니다. 빼려면 `{ $meant }`, 입력에 나올 수 있다면 `{ $written }`(으)로 쓰세요.
spec-word-or-characters = 문자들일 수도 있고 고정된 낱말 하나일 수도 있습니다. 문자들이라면 `{ $chars }`, 그 낱말 그대로라면 `{ $word }`(으)로 쓰세요.
spec-subscript = `{ $name }`은(는) 배열의 원소로 보입니다. `{ $list }[n]`처럼 배열의 길이를 쓰세요.
spec-constant-in-rule = 수 하나만 있으면 언제나 참이거나 언제나 거짓입니다. `n == 1 or n == 2`처럼 하나씩 비교하세요.
spec-quotient-rounds-down = 정수끼리의 `/`는 내림합니다. 분수는 `0.5`나 `1.0/2`로 쓰세요.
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
spec-unknown-function = `{ $name }` 함수는 없습니다. `min`, `max`, `abs`, `gcd`, `len`, `sum`, `count`, `distinct`, `sorted`, `prev`, `convex`, `polygon`, `connected`를 쓰고, 단어에는 `chars("a-z")`를 쓰세요.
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
spec-needs-integers = `prime`은 `p:2..1e9 prime`처럼 정수에 씁니다.
spec-needs-vertices = `parents`는 `p[n-1]:1..n parents`처럼 정점의 배열에 씁니다.
spec-index-needs-element = 선언하지 않은 `i`와 `j`는 모든 인덱스를 뜻하므로, 규칙에 `a[i]`나 `g[i][j]`처럼 그것을 그대로 쓴 원소가 있어야 합니다.
spec-in-needs-list = `in` 뒤에는 `s in names`처럼 배열이나 반복되는 값의 이름이 옵니다. 단어의 한 글자라면 `count(s, c) > 0`으로 쓰세요.
spec-previous-misused = `prev`에는 `require prev(x) < x`처럼 같은 `repeat`의 수를 줍니다. 배열에는 `require a[i] < a[i+1]`로 쓰세요.
spec-polygon-misused = `{ $name }`에는 `require { $name }(x, y)`처럼 `repeat`의 두 좌표를 주고, 그 블록 뒤에 씁니다.
spec-connected-misused = `connected`에는 `connected(g != "#")`나 `connected(g == 1, g[1][1], g[r][c])`처럼 격자의 어느 칸이 열려 있는지를 먼저 씁니다.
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
spec-not-prime = { $found }은(는) 소수가 아니어서 `{ $field }`에 어긋납니다
spec-no-way-to-root = 부모 { $found }을(를) 따라가도 루트에 닿지 않아 `{ $field }`에 어긋납니다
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
spec-rule-broken-at = { $indices }에서 `{ $rule }`이(가) 성립하지 않습니다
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

cases-of-spec = 명세로 만든 케이스
cases-of-learned-spec = 문제에 딸린 케이스 너머를 보려고 만들어 검증기로 확인한 케이스
hack-origin = 채점 데이터에는 없는 경우가 많은 저격 케이스: { $what }
hack-unordered-map = GCC의 `unordered_map`과 `unordered_set`에서 충돌하는 키
hack-python-table = Python의 `{ $table }`에서 충돌하는 키
hack-thue-morse = 2^64로 나눈 해시가 충돌하는 투에-모스 문자열
hack-fan = SPFA와, 낡은 항목을 거르지 않는 다익스트라를 노린 그래프
hack-wrapping = 2^32로 나눈 나머지가 충돌하도록 만든 값
hack-squares = 제곱수 등 거듭제곱과 그 바로 옆의 값
cases-without-seed = 시드를 쓰지 않는 { $name }
cases-validator-too-slow = 검증기가 느려서 범위와 규칙을 다 알아내지 못했습니다. 새 케이스가 작은 크기에 머물거나 실행마다 달라질 수 있습니다. --spec이나 --statement로 알려 주세요.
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
learn-unexplained = 이 문제의 케이스를 설명하는 형식을 찾지 못해 입력을 고치지 않았습니다. 그 케이스들에서 찾은 반례 중 가장 작은 것입니다. 줄이려면 --spec이나 --validator를, 확인 없이 줄이려면 --unchecked-edits를 주세요.
learn-too-few = 입력의 규칙을 배우기에는 케이스가 너무 적어서 입력을 고치지 않았습니다. 줄이려면 --spec, --validator, --generator 중 하나를, 확인 없이 줄이려면 --unchecked-edits를 주세요.
learn-not-text = 입력이 UTF-8 텍스트가 아니어서 고치지 않았습니다.
learn-unchecked = 검증기로 확인하지 않은 입력입니다. 올바른 입력인지 확인하세요.

## Several tests in one input

learn-fails-after-another = { $test }번째 테스트는 혼자서는 맞지만, 앞의 테스트 { $earlier }개 뒤에서는 틀립니다. 테스트 사이에 초기화하지 않은 상태나, 다 읽지 않고 남긴 입력이 있는지 보세요.
learn-crashes-only-together = 테스트 { $count }개가 따로는 모두 맞지만, 함께 넣으면 런타임 에러가 납니다. 테스트 사이에 초기화하지 않은 상태나, 다 읽지 않고 남긴 입력이 있는지 보세요.
