version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - funlen
    - ginkgolinter
    - lll
    - misspell
    - nolintlint
    - revive
    - unconvert
  settings:
    depguard:
      rules:
        harness:
          files: ["**/cases/*.go", "**/oracle/**", "**/runner/**", "**/reports/**", "**/internal/tools/**"]
          deny:
            - pkg: github.com/nodediff/nodediff/impl
              desc: gonode is judged as a child process, like any other subject
        door:
          files: ["**/impl/**", "!**/impl/internal/v8/**"]
          deny:
            - pkg: github.com/nodediff/nodediff/impl/internal/v8/
              desc: the engine layer has one door, package v8
            - pkg: github.com/dop251/goja/
              desc: only the engine layer parses
        peek:
          files: ["**/impl/**", "!**/impl/internal/v8/peek/**", "!**/impl/internal/startup/heap/**", "!**/impl/internal/v8/errors/program.go"]
          deny:
            - pkg: unsafe
              desc: goja's private parts are read in package peek only
    funlen:
      lines: 60
      statements: -1
    lll:
      line-length: 120
      tab-width: 1
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-return
        - name: exported
          arguments: [disableStutteringCheck]
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: superfluous-else
        - name: unreachable-code
    staticcheck:
      # ST1005: errors that a script can see keep Node's capitals and full stops.
      checks: [all, -ST1003, -ST1005, -QF1008]
      dot-import-whitelist: [github.com/onsi/ginkgo/v2, github.com/onsi/gomega]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path: _test\.go
        linters: [funlen]
      # The door only renames types, each of which has its comment where it is defined.
      - path: impl/internal/v8/v8\.go
        text: comment on exported type
      # Node's messages stay on one line, so that they can be searched for.
      - path: wording.*\.go
        linters: [lll]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
