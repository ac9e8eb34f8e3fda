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
repair-edit-fixes = 여기를 조금 고치면 틀리는 케이스 { $failing }개 중 { $fixed }개가 맞게 되고, 맞는 케이스 { $passing }개 중 { $broken }개가 틀리게 됩니다
repair-fixed-here = { $adds ->
    [1] 검증한 수정안이 이 문장 옆에 문장을 하나 넣습니다
   *[0] 검증한 수정안이 여기를 고칩니다
}
repair-agrees-here = { $adds ->
    [1] 이 문장 옆에 문장을 하나 넣으면
   *[0] 여기를 고치면
} 정답 코드와 답이 같아집니다
repair-edit-too-slow = { $line }번째 줄을 조금 고치면 작은 케이스는 모두 통과하지만, 큰 케이스에서 시간을 넘깁니다. 틀렸을 뿐 아니라 느리기도 한 듯합니다.
repair-edit-reads-unset = { $line }번째 줄을 조금 고치면 작은 케이스는 모두 통과하지만, 초기화하지 않은 변수에 다른 값이 들어 있으면 틀립니다. 모든 변수와 배열을 초기화하세요.
repair-edit-refuted = 여기를 조금 고치면 시도한 작은 케이스는 모두 맞지만, 더 찾아보면 여전히 반례가 있습니다
repair-edit-untested = 여기를 조금 고치면 시도한 작은 케이스는 모두 맞지만, 끝까지 검증하지는 못했습니다
repair-edit-uncompared = 여기를 조금 고치면 실패는 사라지지만, 출력을 비교할 정답이 없습니다
repair-crashes-here = 여기서 런타임 에러가 납니다: { $cause }
repair-sanitizer = 새니타이저가 여기서 멈춥니다: { $cause }
repair-overflows-here = 여기서 오버플로가 납니다: { $what }
repair-hottest-loop = 이 반복문이 측정한 시간의 { $percent }%를 씁니다
repair-hottest-function = 이 함수가 측정한 시간의 { $percent }%를 씁니다
repair-costly-call = 원소가 많을수록 오래 걸리는 연산인데, 측정한 시간의 { $percent }%를 쓰는 반복문에서 되풀이됩니다

## How far a fix was tested

repair-borrowed = 수정안은 { $unvouched ->
    [1] 예제로 확인되지 않은 정답 코드
   *[0] 정답 코드
}의 { $line }번째 줄을 참고했습니다.
repair-compared-up-to = 수정안의 답은 { $sizes }까지 비교했습니다.
repair-not-compared = 그 밖의 케이스 { $count }개는 비교할 정답이 없어서, 수정안의 런타임 에러와 제한만 확인했습니다.

## When there is less to say

repair-flat = 눈에 띄는 줄이 없습니다. 틀리는 케이스와 맞는 케이스가 거의 같은 코드를 지나고, 시도한 수정으로도 둘을 가르지 못했습니다.
repair-flat-without-edits = 눈에 띄는 줄이 없습니다. 틀리는 케이스와 맞는 케이스가 거의 같은 코드를 지납니다.
repair-nothing-passes = 시도한 작은 케이스에서 모두 틀려서, 눈에 띄는 줄이 없습니다.
repair-out-of-time = 원인을 찾을 시간이 다 됐습니다. `--explain-time`으로 늘릴 수 있습니다.
repair-unsure = 고친 프로그램을 검사해도 UNSURE로 끝나기 때문에, 수정안을 내지 않습니다. { $doubt }
repair-unconfined = `{ $code }` 때문에 고친 프로그램이 파일을 바꿀 수도 있는데 이 시스템에서는 이를 막을 수 없어서, 수정안을 찾지 않았습니다. Landlock이 있는 리눅스가 필요합니다.
repair-not-parsed = 소스를 파싱하지 못해서 수정안을 찾지 않았습니다: { $why }.
repair-unknown-syntax = { $line }번째 줄의 문법을 sharkfuzz가 모릅니다
repair-too-long = 코드가 너무 깁니다
repair-too-deep = 중첩이 너무 깊습니다
repair-not-rewritten = 수정 후보를 담도록 소스를 고쳐 쓰지 못해서, 후보 대부분을 시도하지 못했습니다: { $why }
repair-copy-differs = 고쳐 쓴 사본이 원본과 같은 방식으로 실패하지 않습니다.
repair-broke-down = 수정안 찾기의 일부를 하지 못했습니다: { $error }
