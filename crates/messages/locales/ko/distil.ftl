
## distil: its steps

distil-searching = 서로 다른 케이스를 찾는 중
distil-making-large = 큰 케이스를 만드는 중
distil-running-mutants = 정답 코드의 변이를 실행하는 중
distil-shrinking = 케이스를 고르고 줄이는 중

## What a test is there for

distil-tests = 케이스
distil-smallest = 찾은 것 중 가장 작은 입력
distil-bound = { $quantity }의 찾은 { $greatest ->
    [1] 최댓값
   *[other] 최솟값
    } { $value }
distil-first-number = 첫 줄의 { $place }번째 수
distil-later-number = 그 뒤에 오는 수
distil-first-of-answer = 답의 첫 수
distil-answer-is = { $answer }(으)로 시작하는 답
distil-answer-empty = 빈 답
distil-answer-negative = -1보다 작은 답
distil-answer-positive = 1보다 큰 답
distil-answer-wide = { $bits }비트에 들어가지 않는 답
distil-answer-fraction = 소수점이 있는 답
distil-branch = { $line }번째 줄, `{ $code }`이(가) { $holds ->
    [1] 참
   *[other] 거짓
    }인 경우
distil-takes = 정답 코드의 분기를 지납니다: { $branch }
distil-mutant-as = { $line }번째 줄을 `{ $code }`(으)로 바꾼 것
distil-mutant-without = { $line }번째 줄 `{ $code }`을(를) 지운 것
distil-fails-mutant = 정답 코드의 { $mutant }이 틀립니다
distil-other-mutants = 그 밖의 변이 { $count }개도 틀립니다
distil-fails-hard = 가장 늦게 잡힌 변이 { $all }개 중 { $count }개가 틀립니다
distil-for-variety = 크기와 답을 다양하게 하는 케이스
distil-fails-solutions = { $names }{ $others ->
    [0] 이(가)
   *[other] { " " }외 { $others }개가
    } 틀립니다
distil-at-bounds = 가장 큰 케이스 중 하나: { $origin }
distil-heavy = 느린 풀이가 가장 오래 걸리도록 만든 케이스
distil-largest-found = 찾은 것 중 가장 큰 입력
distil-shape = 모양이 다른 입력
distil-costly-shape = 정답 코드가 많은 단계를 거치는 모양

## What the tests leave undone

distil-mutants = 정답 코드의 변이 { $all }개 중 { $failed }개가 작은 케이스에서 틀립니다.{ $left ->
    [0] { "" }
   *[other] { " " }다음 변이는 정답 코드와 똑같이 옳거나, 여기에 없는 케이스가 필요합니다:
    }
distil-branches = 케이스들이 분기 { $all }개 중 { $taken }개를 지납니다.{ $left ->
    [0] { "" }
   *[other] { " " }지나는 것을 보지 못한 분기:
    }
distil-untried = 변이 { $count }개는 시간이 모자라 일부 작은 케이스에서 실행하지 못했으므로, 그 케이스에서 틀릴 수도 있습니다.
distil-branches-untraced = 케이스들이 분기 { $all }개 중 적어도 { $taken }개를 지납니다. 시간이 모자라 일부 케이스에서 확인하지 못한 분기:
distil-others-remain = 이 폴더에는 이 목록에 없는 케이스 { $count }개가 남아 있습니다.
distil-more-in-index = 그 밖의 { $count }개는 README.txt에 있습니다
distil-no-mutants = 정답 코드의 변이를 실행할 수 없어서 입력과 답만 보고 케이스를 골랐습니다.
distil-lacked-room = 찾아낸 경계, 답의 종류, 변이, 분기마다 케이스를 넣기에는 자리가 모자랐습니다.
distil-cut-short = 시간이 다 되어서, 같은 시드로도 다음에는 다른 케이스가 나올 수 있습니다. --time을 늘리거나 --time 없이 --cases를 주면 끝까지 합니다.
distil-left-out-input = 이런 케이스는 뺐습니다: { $why }{ -newline }{ $input }
distil-left-out-large = 큰 케이스({ $size })와 그 비슷한 것을 뺐습니다: { $why }
distil-contradicted = 정답 코드의 답이 { $name }에 저장된 답과 다릅니다
distil-unsteady = 정답 코드 { $name }의 답이 거부되거나 실행할 때마다 다릅니다
distil-undefined = 새니타이저가 정답 코드 { $name }에서 문제를 찾았습니다: { $report }
distil-fails-peer = 맞아야 하는 풀이 { $name }의 결과가 다음과 같습니다: { $verdict }
distil-nothing = 올바르면서 정답 코드가 믿을 만하게 답하는 케이스를 찾지 못해서 아무것도 쓰지 않았습니다

## What distil is given

distil-spec-in-doubt = 입력 명세가 확실하지 않아서 올바르지 않은 입력이 나올 수 있습니다. 필요하면 고쳐서 --spec으로 주거나
    --validator를 주세요:{ -newline }{ $spec }
distil-spec-left-out = 입력 명세가 확실하지 않아서 그것으로는 케이스를 만들지 않습니다. 명세가 맞다면 --spec으로 주세요
distil-foreign-index = { $file }은(는) distil이 쓴 파일이 아니라서 덮어쓰지 않습니다. 그 파일을 옮기거나 다른 --out을 주세요
distil-in-the-way = 예제를 쓸 자리에 { $file }이(가) 있습니다. 그 파일을 옮기거나, 덮어쓰려면 --force를 주세요
distil-group-form = 'small: n <= 100'처럼 글자와 숫자로 된 이름, 콜론, 규칙 하나를 주세요
distil-group-needs-spec = 그룹의 규칙은 입력 명세의 이름을 씁니다. --spec이나 --statement를 주세요
distil-group-twice = 이름이 { $name }인 그룹이 둘입니다. 문제 전체를 맡는 마지막 그룹의 이름은 늘 { $whole }입니다
distil-too-many-groups = 그룹은 { $most }개까지 만들 수 있습니다
