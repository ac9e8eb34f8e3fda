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
build-needs-system-header = 채점기에는 있지만 이 시스템에는 없는 { $header }이(가) 필요해서, 여기서는 채점할 수 없습니다
build-needs-library = { $library }이(가) 필요한데 설치되어 있지 않습니다. 다음 명령을 한 번 실행하면 됩니다: { $command }
build-needs-package = { $library }이(가) 필요한데 설치되어 있지 않습니다. Debian과 Ubuntu에서는 다음 명령을 한 번 실행하면 됩니다: sudo apt install { $package }
build-foreign-library = 채점 사이트 `{ $judge }`에 없는 라이브러리를 씁니다. 이 라이브러리가 있는 곳에 낸다면 `--judge atcoder`처럼 알려 주세요.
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
run-stack-overflow = 스택이 바닥났습니다
run-signal-abrt = SIGABRT: 비정상 종료
run-signal-fpe = SIGFPE: 0으로 나눔
run-signal-ill = SIGILL: 잘못된 명령어
run-signal-bus = SIGBUS: 버스 오류
run-signal-trap = SIGTRAP: 트랩
run-signal-kill = SIGKILL: 강제 종료
run-signal-term = SIGTERM: 종료 요청
run-signal-pipe = SIGPIPE: 끊어진 파이프
run-signal-xfsz = SIGXFSZ: 파일이 너무 큼
run-exception-and-signal = { $exception }, { $signal }
run-boj-allows-time = 백준은 이 언어에 { $seconds }초를 줍니다. 백준 문제라면 `--judge boj`를 쓰세요.
run-boj-allows-memory = 백준은 이 언어에 { $megabytes } MB를 줍니다. 백준 문제라면 `--judge boj`를 쓰세요.
run-try-pypy = CPython으로 실행했습니다. PyPy로 제출한다면 `--lang pypy`를 쓰세요.
run-small-stack = 스택이 모자랐을 수 있습니다. 이 셸이나 시스템은 스택을 { $megabytes } MB까지 허용하지만(`ulimit -Hs`), 채점 사이트는 약 { $wanted } MB를 줍니다.
run-fixed-stack = 이 시스템에서는 이 언어의 스택이 채점기(약 { $wanted } MB)보다 작습니다. 재귀가 깊을 뿐 끝이 있다면 채점기에서는 통과할 수 있습니다.
run-reads-relative-stdin = 상대 경로 `{ $name }`을(를) 읽습니다. /에서 실행하는 채점 사이트에만 있는 파일이니 /dev/stdin으로 쓰세요.
run-reads-file = 로컬 파일 `{ $name }`을(를) 읽어서, 케이스를 거기에 넣어 주었습니다. 채점 사이트에서는 틀리니 제출 전에 표준 입력을 읽게 하세요.
run-writes-file = 답을 로컬 파일 `{ $name }`에 써서, 거기서 읽었습니다. 채점 사이트에서는 틀리니 제출 전에 표준 출력으로 쓰게 하세요.

## Sanitizers

sanitizers-unusable = 여기서는 새니타이저를 쓸 수 없습니다: { $cause }
sanitizer-at-line = { $line }번 줄: { $what }
sanitizer-outside = 배열 밖에 접근합니다
sanitizer-index = 인덱스가 vector 같은 컨테이너의 크기를 넘습니다
sanitizer-empty = 빈 컨테이너에서 원소를 꺼냅니다
sanitizer-freed = 해제된 메모리를 씁니다
sanitizer-bad-free = 메모리를 두 번 해제하거나, 할당하지 않은 메모리를 해제합니다
sanitizer-null = 널 포인터로 접근합니다
sanitizer-wild = 자기 것이 아닌 메모리에 접근합니다
sanitizer-division = 0으로 나눕니다
sanitizer-stack = 새니타이저 아래에서 스택이 모자랐습니다

## Java

java-no-main = `public static void main(String[] args)`가 있는 클래스가 없습니다.
java-package = 채점 사이트는 `package { $package };` 줄을 받지 않습니다. 제출 전에 지우세요.
java-class-name = 채점 사이트는 클래스 이름 `{ $name }`을(를) 받지 않습니다. 제출 전에 { $wanted }으로 바꾸세요.
java-short-main = 이런 꼴의 `main`에는 JDK 25가 필요합니다. 채점 사이트의 JDK가 더 낮다면, 제출 전에 클래스 안에 `public static void main(String[] args)`를 두세요.
java-io = `IO`에는 JDK 25가 필요합니다. 채점 사이트의 JDK가 더 낮다면, 제출 전에 `System.out`과 `System.in`으로 바꾸세요.
