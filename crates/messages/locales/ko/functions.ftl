## Solutions that are functions

function-sql = SQL과 데이터 프레임 문제는 지원하지 않습니다
function-design = `{ $name }`은(는) 설계(design) 클래스인데, 문제는 함수 하나에 대한 것이고 호출 목록이 없습니다. 이런 경우는 지원하지 않습니다. 그중 함수 하나를 검사하려면 --function으로 이름을 주세요
function-random = 답이 무작위인 설계(design) 클래스는 지원하지 않습니다
function-order-of-calls = 허용되지 않는 호출 순서가 있는데, 지문에 적힌 그 규칙을 이해하지 못했습니다
function-tested = 이 문장은 완전히 이해하지 못했습니다. --spec이 없으면 이를 어기는 것으로 보이는 입력은 제외합니다: { $sentence }
function-matched = 이 범위가 무엇의 것인지 지문에 이름이 없어서 추측했습니다: { $sentence }
function-may-break = 이 입력은 만들어 낸 것이고 지문의 다음 약속을 지키는지 확인하지 못했으므로, 맞는 프로그램도 실패할 수 있습니다: { $sentence }
function-rests-on-guess = 이 입력은 예제만 보고 추측한 꼴로 만들어 낸 것입니다. 지문이 더 요구하는 것이 있을 수 있으므로, 맞는 프로그램도 실패할 수 있습니다. 추측한 것은 `{ $guess }`입니다.
function-unanswered = 이 입력은 만들어 낸 것이고 지문에는 읽지 못한 약속이 더 있는 듯하므로, 맞는 프로그램도 실패할 수 있습니다. 명세가 허용하는 다음 입력에 정답 코드가 답하지 못합니다:{ -newline }{ $input }
function-threads = 스레드를 쓰는 문제는 지원하지 않습니다
function-objects = LeetCode의 JavaScript 연습 문제처럼 함수나 객체를 주고받는 문제는 지원하지 않습니다
function-prototype = `{ $name }.prototype`에 메서드를 더하는 문제는 지원하지 않습니다
function-foreign-nodes = `{ $name }`은(는) LeetCode의 `{ $kind }`("{ $words }")(으)로 이루어져 있으며, 지원하지 않습니다. ListNode와 TreeNode, 그리고 인자로 받는 N진 트리의 Node만 됩니다
function-cycle = 사이클이 있는 연결 리스트는 지원하지 않습니다
function-interactive = 풀이가 API를 호출해야 하는 문제는 지원하지 않습니다
function-custom-judge = 이 문제는 반환값 밖의 것도 보는 전용 채점기(custom judge)를 쓰며, 지원하지 않습니다
function-language = { $language } 함수는 호출할 수 없습니다. Python, Java, C++, JavaScript만 됩니다
function-python2 = Python 2는 지원하지 않습니다. LeetCode의 Python 2 템플릿에 있는 `{ $sign }`은(는) Python 3에서 다르게 동작합니다. Python 3 파일이라면 `class Solution:`으로 쓰세요
function-library = `{ $name }`은(는) lodash나 LeetCode의 예전 우선순위 큐처럼 지원하지 않는 JavaScript 라이브러리에 있는 것입니다. 파일 안에 직접 정의하세요
function-package = LeetCode에 있는 Python 패키지 { $name }이(가) 필요합니다: pip install { $name }
function-foreign-type = `{ $name }`이(가) 쓰는 타입 `{ $kind }`은(는) 지원하지 않습니다. 수, 불리언, 문자열, 배열, ListNode, TreeNode, 그리고 인자로 받는 N진 트리의 Node만 됩니다
function-not-found = 호출할 함수가 없습니다. `solution`도 `Solution` 클래스도 없습니다. --function으로 이름을 주세요
function-not-named = 어느 풀이나 정답 코드에도 `{ $name }` 함수가 없습니다
function-in-doubt = { $names } 중 어느 함수를 호출할지 알 수 없습니다. --function으로 이름을 주세요
function-unknown = 함수가 무엇을 받는지 알 수 없습니다. 예제가 있는 지문이나 풀이, 정답 코드를 주세요
function-no-answer = `{ $name }`은(는) 아무것도 반환하지 않고, 바꿀 수 있는 인자도 없습니다
function-other-count = `{ $name }`은(는) 인자를 { $takes }개 받는데 문제는 { $count }개를 줍니다. 인자 밖의 입력이 있는 문제는 지원하지 않습니다
function-other-type = `{ $name }`은(는) { $kind }(으)로 선언되었는데 문제는 { $given }을(를) 줍니다
function-node-by-value = `{ $name }`은(는) 문제에서 값으로 주어지는 노드입니다. 앞선 트리의 노드 하나일 때만 지원합니다
function-needs-clang = LeetCode는 Clang으로 컴파일하는데, 이 코드에는 GCC에 없는 기능이 필요합니다: { $what }
function-not-of-type = `{ $name }`의 타입은 { $kind }이어야 합니다
function-did-not-return = 함수가 반환하기 전에 프로그램이 끝났습니다
function-refuses-example = 예제를 받아들이지 않습니다: { $why }
function-other-value = answer{ $place }은(는) `{ $expected }`이어야 하는데 `{ $actual }`입니다
function-other-length = answer{ $place }의 길이는 { $expected }이어야 하는데 { $actual }입니다
function-once-sorted = 두 답을 정렬해서 보면, { $what }
function-needs-call = --any-order는 함수 꼴의 풀이에만 씁니다

## A spec of arguments

call-not-arguments = 입력은 한 줄에 하나씩 쓴 JSON 값 { $count }개입니다: { $names }
call-other-form = `{ $name }`의 꼴이 명세와 다릅니다
call-no-parameter = `{ $name }`은(는) 매개변수도, 그 길이도 아닙니다. 매개변수는 { $names }입니다.
call-lacks = 명세에 매개변수 `{ $name }`이(가) 없습니다.
call-surplus = 여기에 대응할 매개변수가 남아 있지 않습니다. 매개변수는 { $names }입니다.
call-misfit = 타입이 { $kind }인 `{ $name }`에 맞지 않습니다.

## SWEA and titles

swea-unnumbered = SWEA에서는 `#1 7`처럼 답 앞에 테스트 번호를 씁니다.
library-no-title = 제목에 `{ $title }`이(가) 든 문제가 어느 모음에도 없습니다. { -library-go-on }
library-no-folder-or-title = `{ $title }`은(는) 폴더가 아니고, 제목에 이 말이 든 문제도 어느 모음에도 없습니다. { -library-go-on }
library-several-titles = `{ $title }`은(는) 폴더가 아니고, 제목만으로 한 문제가 정해지지도 않습니다. 번호로 고르세요: { $problems }
library-no-reference = 문제 모음에 이 문제의 정답 코드가 없습니다. { -library-go-on }
-library-go-on = 다른 사람의 맞은 코드와 지문을 저장한 뒤 이렇게 실행하면 됩니다:{ -newline }{"  "}sharkfuzz check 풀이 --reference 맞은코드 --statement 지문
