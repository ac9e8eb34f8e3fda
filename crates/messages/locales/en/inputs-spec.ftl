## inputs-spec
