## 실행에서 배우는 탐색.

guided-case = 앞선 실행에서 배워 만든 케이스
busy-with-news = 새로운 동작이 계속 나와서 더 찾는 중
busy-with-few = 실행한 케이스가 적어서 더 찾는 중
busy-with-code = 프로그램의 코드에서 배우기 위해 더 찾는 중
busy-with-list = 올바른 입력을 모두 돌릴 수 있어서 더 찾는 중

## The costliest cases.

busy-climbing = 가장 오래 걸리는 종류의 케이스를 찾는 중
climbed-case = 가장 오래 걸리는 종류를 찾다가 만든 큰 케이스

## Beyond the reference's reach.

busy-with-copy = 값의 범위를 넓힌 사본과 비교하는 중
copy-prints = 정답 코드는 이 입력에 답하지 못합니다. 그런데 { $change } 풀이의 사본은 출력이 같아야 하는데도 이렇게 출력합니다:{ -newline }{ $output }
copy-with-wider-integers = { $count }곳({ $lines }번째 줄)을 64비트 정수로 바꾼
copy-with-larger-constants = { $count }곳({ $lines }번째 줄)의 상수를 키운
