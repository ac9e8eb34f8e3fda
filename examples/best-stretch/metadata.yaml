title: "Best stretch"
timeLimitMs: 1000
memoryLimitMb: 256
