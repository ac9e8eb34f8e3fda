## Loading a problem

problem-unreadable-folder = 문제 폴더 { $folder }을(를) 읽을 수 없습니다: { $cause }
problem-not-a-folder = { $folder }은(는) 문제 폴더가 아닙니다. correct.py나 brute.py 같은 정답 코드도, 생성기도, 검증기도, input.spec도, *.in 파일도 없습니다
problem-no-file = { $path } 파일이 없습니다
problem-empty-key = `{ $key }` 값이 비어 있습니다. 파일 이름을 적거나 이 키를 지우세요
problem-path-outside = 경로 `{ $path }`이(가) 패키지 밖을 가리킵니다
problem-unsupported = `{ $what }`은(는) 지원하지 않습니다
problem-bad-time = 500ms나 2s처럼 0보다 큰 시간이어야 하는데 `{ $value }`입니다
problem-meant-milliseconds = 단위 없는 { $value }은(는) 초를 뜻하는데, 실수로 보입니다. { $value }ms라고 쓰거나, 정말 초라면 { $value }s라고 쓰세요
problem-meant-seconds = 여기서 단위 없는 { $value }은(는) 밀리초를 뜻하는데, 실수로 보입니다. { $value }s라고 쓰거나, 정말 밀리초라면 { $value }ms라고 쓰세요
problem-key-slip = `{ $key }`(이)라는 키는 없습니다. `{ $meant }`을(를) 잘못 쓴 것으로 보입니다
problem-bad-size = `{ $key }`은(는) 0보다 큰 크기여야 하는데 `{ $value }`입니다
problem-bad-factor = 시간 배수는 1부터 1000까지의 수여야 하는데 `{ $value }`입니다
problem-bad-tolerance = 허용 오차는 1e-6처럼 작은 수여야 하는데 `{ $value }`입니다
problem-no-element = <{ $parent }>에 <{ $tag }>이(가) 없습니다
problem-no-generator = `{ $command }` 명령에 해당하는 실행 파일이 패키지에 없습니다
problem-many-files = `{ $command }`은(는) 테스트 여러 개를 한 번에 쓰는데, 이는 지원하지 않습니다. 테스트가 파일로 들어 있는 전체 패키지를 쓰세요
problem-included-code = 제출마다 덧붙이는 코드는 지원하지 않습니다
problem-extra-files = 추가 파일이 딸린 케이스는 지원하지 않습니다
problem-too-deep = 케이스 그룹이 너무 깊이 중첩되어 있습니다
problem-no-output-validator = 출력 검증기가 필요하다고 되어 있는데 패키지에 없습니다
problem-unknown-output-validator = 패키지에 출력 검증기 `{ $name }`이(가) 없습니다
problem-validator-left-out = 검증기 { $path }은(는) 지원하지 않는 언어여서 그 규칙은 확인하지 않습니다
problem-samples-of-many = 여기 있는 예제는 다른 소스나 여러 소스({ $sources })의 것입니다. 서로 다른 문제일 수 있어서, 이 중 하나만 풀이로 줄 때에만 씁니다
problem-samples-are-dialogues = { $path }은(는) 인터랙티브 문제의 것이어서, 그 예제는 입력이 아니므로 뺍니다
problem-spec-refuses = 문제에 딸린 케이스 { $path }을(를) 거부하므로 명세가 틀렸습니다: { $why }
problem-script-unread = .ctd 검증기를 명세로 읽을 수 없고, 케이스를 만들 다른 수단도 없습니다. --spec을 주세요
problem-many-answers = 정답이 여러 개인 문제라서 체커가 필요합니다. --checker가 없으면 다른 출력은 DIFF로만 보여 줍니다
problem-own-output = { $path }은(는) 내 프로그램의 출력으로 보여서 정답으로 쓰지 않습니다. 정답이 맞다면 확장자를 .ans로 바꾸세요
problem-unmeasured-limit = 패키지에 시간 제한이 없고, 여기서 테스트로 시간을 잴 수 있는 정답 풀이도 없습니다. 그래서 제한은 { $seconds }초입니다. --time-limit으로 바꿀 수 있습니다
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
problem-prints-verdict = { $role } { $name }이(가) 틀린 것에 `{ $words }`(이)라고 하면서도 맞은 것처럼 종료합니다. 종료 코드만 판정에 쓰이니, 그럴 때 1(Kattis 패키지에서는 43)로 끝나게 하세요
problem-accepts-anything = { $role } { $name }이(가) 시험 삼아 준 틀린 출력을 모두 통과시켰으므로, 어떤 풀이든 통과합니다. 종료 코드만 판정에 쓰이니, 오답일 때 1(Kattis 패키지에서는 43)로 끝나게 하세요
problem-answers-are-notes = 이 패키지의 .ans 파일은 정답 출력이 아니라 출력 검증기가 참고하는 정보입니다. 새 케이스에는 그것이 없어서, 정답 코드의 출력으로 대신할 수 없으면 런타임 오류와 제한만 확인합니다
problem-no-output-file = 이 문제는 답을 { $name }에 써야 하는데, 그 파일을 쓰지 않았습니다
problem-turned-down = 정답 코드가 이 케이스를 거절합니다
problem-refused = 검증기 { $name }이(가) 거부합니다: { $why }
problem-too-large = 입력은 { $megabytes } MB까지만 됩니다
problem-unreadable = { $name }이(가) 읽는 도중에 실패했습니다: { $exception }
problem-missing-flush = 풀이와 인터랙터가 서로를 기다립니다. 출력을 flush하지 않았을 가능성이 크고, 아니면 받은 것보다 많이 읽으려는 것입니다
problem-reference-rejected = 인터랙터가 정답 코드를 오답으로 봅니다: { $why }

ctd-syntax = { $line }번째 줄은 올바른 checktestdata가 아닙니다
ctd-fault = { $line }번째 줄을 실행할 수 없습니다. 변수가 없거나 타입이 다르거나, 반복이 끝나지 않습니다
ctd-mismatch = { $line }번째 줄 { $column }번째 칸이 검증기 { $rule }번째 줄의 규칙에 어긋납니다
ctd-surplus = 입력은 { $line }번째 줄에서 끝나야 합니다

## `init`

init-kept = { $path }은(는) 이미 있어서 그대로 두었습니다.
init-wrote = { $programs }와(과) { $cases }로 { $path }을(를) 썼습니다.
init-wrote-bare = { $path }을(를) 썼습니다. 폴더에 { $cases }가 있고, brute.py나 gen.py 같은 프로그램은 없습니다.
init-learned-spec = { $path }을(를) 썼습니다. 여기 있는 케이스로 추측한 것이니 문제의 범위와 조건을 채워 넣으세요. 그러지 않으면 맞는 풀이가 올바르지 않은 입력에서 틀릴 수 있습니다.
init-empty-spec = 직접 채울 수 있게 예시만 넣어 { $path }을(를) 썼습니다: { $why }
init-config-header = 이 파일이 있으면 `sharkfuzz check SOLUTION`에 옵션이 필요 없습니다. 옵션을 주면 옵션이 우선합니다.
init-config-judging = judge에 쓸 이름은 `sharkfuzz check --help`에 있습니다. 제한은 문제에 적힌 그대로 씁니다.
init-spec-example = 여기의 한 줄이 입력의 한 줄입니다. 예:{ -newline }n:1..2e5{ -newline }a[n]:1..1e9

## Libraries

library-none = 그런 폴더가 없고, { $problem }을(를) 찾아볼 문제 모음도 없습니다. testcase.ac의 모음을 추가하려면:{ -newline }{"  "}{ -library-command }{ -newline }{ -library-go-on }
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
library-lacks = 어느 모음에도 { $problem } 문제가 없습니다. `sharkfuzz library update`로 새 문제를 받을 수 있습니다. { -library-go-on }
library-unknown-address = { $address }은(는) 백준이나 testcase.ac의 문제 주소가 아닙니다
library-wrong-layout = { $source }은(는) 문제 모음이 아닙니다. testcase/boj 같은 폴더가 없습니다
library-git-failed = `git { $command }`이(가) 실패했습니다:{ -newline }{ $words }
library-damaged = { $folder }의 문제 모음을 읽을 수 없습니다. `sharkfuzz library update`로 다시 받으세요. { $why }
library-has-changes = 클론 { $folder }에 { $files } 등 직접 고치거나 추가한 파일이 있어서 문제 모음을 빼지 않았습니다. 필요한 것을 옮겨 두고 그 폴더를 지운 뒤 다시 실행하세요
library-has-commits = 클론 { $folder }에 직접 만든 커밋이 있어서 그대로 두었습니다. 커밋을 옮겨 두고 그 폴더를 지운 뒤 다시 실행하세요
library-not-updated = 업데이트하면 { $files } 등 직접 고치거나 추가한 파일을 덮어쓰게 되어서, 클론 { $folder }을(를) 그대로 두었습니다. 그 파일을 옮긴 뒤 다시 업데이트하세요
