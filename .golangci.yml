version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - misspell
    - unconvert
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A starter declares what only its finished tasks will use.
      - path: ^lessons/
        linters: [unused]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
