version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    # A paste travels one way: each layer may import only those below it.
    depguard:
      rules:
        grid:
          list-mode: strict
          files: ["${base-path}/grid/**", "!$test"]
          allow:
            - $gostd
        parse:
          list-mode: strict
          files: ["${base-path}/parse/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/parse/internal
            - github.com/gridjudge/gridjudge/internal/work
            - golang.org/x/text
        validate:
          list-mode: strict
          files: ["${base-path}/validate/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/internal/rule
        engines:
          list-mode: strict
          files: ["${base-path}/internal/rule/**", "${base-path}/internal/solve/**", "${base-path}/internal/rate/**", "${base-path}/internal/fingerprint/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/internal/work
            - github.com/gridjudge/gridjudge/internal/rule
            - github.com/gridjudge/gridjudge/internal/solve
            - github.com/gridjudge/gridjudge/internal/rate/
            - github.com/gridjudge/gridjudge/internal/fingerprint/
        render:
          list-mode: strict
          files: ["${base-path}/internal/render/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/internal/render/
            - golang.org/x/image
            - github.com/klauspost/compress
            - github.com/srwiley/rasterx
        judge:
          list-mode: strict
          files: ["${base-path}/internal/judge/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/parse
            - github.com/gridjudge/gridjudge/validate
            - github.com/gridjudge/gridjudge/internal/work
            - github.com/gridjudge/gridjudge/internal/solve
            - github.com/gridjudge/gridjudge/internal/rate
            - github.com/gridjudge/gridjudge/internal/fingerprint
            - golang.org/x/text
        card:
          list-mode: strict
          files: ["${base-path}/internal/card/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/parse
            - github.com/gridjudge/gridjudge/validate
            - github.com/gridjudge/gridjudge/internal/judge
            - github.com/gridjudge/gridjudge/internal/rate
            - github.com/gridjudge/gridjudge/internal/render
            - github.com/gridjudge/gridjudge/internal/card/
            - github.com/klauspost/compress
        moderate:
          list-mode: strict
          files: ["${base-path}/internal/moderate/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/grid
            - github.com/gridjudge/gridjudge/parse
            - github.com/gridjudge/gridjudge/internal/judge
            - github.com/gridjudge/gridjudge/internal/fingerprint
        discord:
          list-mode: strict
          files: ["${base-path}/internal/discord/**", "!$test"]
          allow:
            - $gostd
            - github.com/gridjudge/gridjudge/internal/discord/
            - github.com/bwmarrin/discordgo
            - github.com/gorilla/websocket
            - github.com/prometheus
            - golang.org/x
    misspell:
      mode: restricted
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
