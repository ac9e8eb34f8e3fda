## A guided search.

guided-case = a case of the guided search
busy-with-news = Searching on, since new behaviour still turns up
busy-with-few = Searching on, since few cases have run
busy-with-code = Searching on, to learn from the programs' code
busy-with-list = Searching on, since every legal input can be run

## The costliest cases.

busy-climbing = Looking for the costliest kind of case
climbed-case = a large case from the search for the costliest kind

## Beyond the reference's reach.

busy-with-copy = Comparing with a copy that has more room for its values
copy-prints = The reference gives no answer to this input. But a copy of the solution with { $change }
    should print the same, and it prints:{ -newline }{ $output }
copy-with-wider-integers = 64-bit integers on { $count ->
    [one] line
   *[other] lines
    } { $lines }
copy-with-larger-constants = { $count ->
    [one] a larger constant on line
   *[other] larger constants on lines
    } { $lines }
