package serve_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/gridjudge/gridjudge/internal/serve"
)

const token = "MTIz.s3cret-_x"

func load(t *testing.T, file string, environ ...string) (serve.Settings, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), ".env")
	if file != "" {
		if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return serve.LoadSettings(environ, path)
}

func TestEnvFileIsReadHoweverItWasSaved(t *testing.T) {
	const clean = "DISCORD_TOKEN=" + token + "\n# café\nDATABASE_URL='postgres://u:p$X#@h/db'\nSHARD_IDS=2, 0,2\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(windows)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	want := serve.Settings{Token: token, DatabaseURL: "postgres://u:p$X#@h/db", ShardIDs: []int{0, 2}}
	for name, file := range map[string]string{
		"clean": clean, "CRLF": windows, "BOM": "\ufeff" + windows, "Latin-1": strings.ReplaceAll(clean, "é", "\xe9"),
		"UTF-16LE": utf16(unicode.LittleEndian), "UTF-16BE": utf16(unicode.BigEndian),
		"CR":                strings.ReplaceAll("# settings\n"+clean, "\n", "\r"),
		"export and spaces": "export " + strings.ReplaceAll(clean, "=", " = "),
	} {
		got, err := load(t, file)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestTokenIsReadHoweverItWasPasted(t *testing.T) {
	for _, form := range []string{"T", " T\r", `"T"`, "'T'", "“T”", "<T>", "Bot T", "bot  T", `"Bot T"`, `Bot "T"`} {
		line := "DISCORD_TOKEN=" + strings.Replace(form, "T", token, 1)
		if got, err := load(t, "", line); err != nil || got.Token != token {
			t.Errorf("%q in the environment: %q, %v", form, got.Token, err)
		}
		if got, err := load(t, line); err != nil || got.Token != token {
			t.Errorf("%q in the file: %q, %v", form, got.Token, err)
		}
	}
}

func TestEnvironmentWinsUnlessEmpty(t *testing.T) {
	got, err := load(t, "DISCORD_TOKEN=a\nMETRICS_ADDR=:1", "DISCORD_TOKEN=", "METRICS_ADDR=:2", "LOG_LEVEL=Warning")
	if err != nil || got.Token != "a" || got.MetricsAddr != ":2" || slog.Level(got.LogLevel) != slog.LevelWarn {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestExampleNeedsOnlyAToken(t *testing.T) {
	got, err := serve.LoadSettings([]string{"DISCORD_TOKEN=a"}, "../../.env.example")
	if diff := cmp.Diff(serve.Settings{Token: "a"}, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestBadSettingIsNamedAndTheTokenIsNot(t *testing.T) {
	const good = "DISCORD_TOKEN=" + token + "\n"
	for file, want := range map[string]string{
		"":                           "DISCORD_TOKEN is not set: open https://",
		"DISCORD_TOKEN=":             "DISCORD_TOKEN is not set",
		"\nDISCORD_TOKEN=\"" + token: "line 2: expected NAME=value",
		"oops!\n" + good:             "line 1: expected NAME=value",
		token + "\n":                 "line 1: expected NAME=value",
		"DISCORD_TOKEN=my " + token:  "DISCORD_TOKEN holds spaces",
		good + "SHARD_COUNT=0":       "SHARD_COUNT must be",
		good + "SHARD_IDS=0-3":       "SHARD_IDS must be",
		"LOG_LEVEL=info" + good:      "LOG_LEVEL must be",
	} {
		_, err := load(t, file)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%q: error %v, want %q and no token", file, err, want)
		}
	}
}

func FuzzErrorsNeverQuoteTheToken(f *testing.F) {
	f.Add("LOG_LEVEL=\"", "\"")
	f.Add("A B\n", "\nSHARD_IDS=$DISCORD_TOKEN")
	f.Fuzz(func(t *testing.T, before, after string) {
		if _, err := load(t, before+"DISCORD_TOKEN="+token+after); err != nil && strings.Contains(err.Error(), token) {
			t.Error(err)
		}
	})
}
