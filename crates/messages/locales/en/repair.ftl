## repair
