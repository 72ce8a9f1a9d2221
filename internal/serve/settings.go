package serve

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const tokenHelp = "open https://discord.com/developers/applications, choose your application, then Bot, Reset Token, " +
	"and put DISCORD_TOKEN=<the token> in the environment or in a file named .env in this folder (docs/setup.md has every step)"

// Settings is everything that an operator can set. No error about a setting
// quotes its value, which one missing line break can join to the token.
type Settings struct {
	Token       Token      `env:"DISCORD_TOKEN"`
	APIURL      string     `env:"DISCORD_API_URL"`
	DatabaseURL string     `env:"DATABASE_URL"`
	ShardCount  shardCount `env:"SHARD_COUNT"`
	ShardIDs    shardIDs   `env:"SHARD_IDS"`
	MetricsAddr string     `env:"METRICS_ADDR"`
	LogLevel    logLevel   `env:"LOG_LEVEL"`
}

// LoadSettings reads environ, as from [os.Environ], and for whatever that
// leaves unset or empty, the file at envPath if there is one.
func LoadSettings(environ []string, envPath string) (Settings, error) {
	values, err := readEnvFile(envPath)
	if err != nil {
		return Settings{}, err
	}
	for name, value := range env.ToMap(environ) {
		if value != "" {
			values[name] = value
		}
	}
	settings, err := env.ParseAsWithOptions[Settings](env.Options{Environment: values})
	if bad, ok := errors.AsType[env.ParseError](err); ok {
		return Settings{}, bad.Err // which names the setting, not the Go field
	}
	switch {
	case err != nil:
		return Settings{}, err
	case settings.Token == "":
		return Settings{}, errors.New("DISCORD_TOKEN is not set: " + tokenHelp)
	}
	return settings, nil
}

func readEnvFile(path string) (map[string]string, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return map[string]string{}, nil
	}
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, err
	}
	data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)))
	values, err := godotenv.UnmarshalBytes(data)
	if err != nil {
		// err quotes the file, token and all.
		return nil, fmt.Errorf("%s, line %d: expected NAME=value, with any quotes closed", path, firstBadLine(data))
	}
	return values, nil
}

func firstBadLine(data []byte) int {
	return 1 + slices.IndexFunc(slices.Collect(bytes.Lines(data)), func(line []byte) bool {
		_, err := godotenv.UnmarshalBytes(line)
		return err != nil
	})
}

// A Token is a bot token.
type Token string

// UnmarshalText forgives the quotes and the "Bot " that are often pasted with a token.
func (t *Token) UnmarshalText(text []byte) error {
	words := strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(" \t\r\n\u00a0\u200b\"'`“”‘’<>", r) })
	if len(words) > 0 && strings.EqualFold(words[0], "Bot") {
		words = words[1:]
	}
	token := strings.Join(words, " ")
	if strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return errors.New("DISCORD_TOKEN holds spaces or characters that no token has: " + tokenHelp)
	}
	*t = Token(token)
	return nil
}

type shardCount int

func (c *shardCount) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(string(bytes.TrimSpace(text)), 10, 16)
	if err != nil || n == 0 {
		return errors.New("SHARD_COUNT must be a whole number from 1 up, or unset for Discord's choice")
	}
	*c = shardCount(n)
	return nil
}

// shardIDs is sorted, and has no id twice.
type shardIDs []int

func (ids *shardIDs) UnmarshalText(text []byte) error {
	for field := range strings.SplitSeq(string(text), ",") {
		id, err := strconv.ParseUint(strings.TrimSpace(field), 10, 16)
		if err != nil {
			return errors.New("SHARD_IDS must be shard numbers with commas between, such as 0,1")
		}
		*ids = append(*ids, int(id))
	}
	slices.Sort(*ids)
	*ids = slices.Compact(*ids)
	return nil
}

type logLevel slog.Level

func (l *logLevel) UnmarshalText(text []byte) error {
	name := strings.Replace(strings.ToLower(strings.TrimSpace(string(text))), "warning", "warn", 1)
	if (*slog.Level)(l).UnmarshalText([]byte(name)) != nil {
		return errors.New("LOG_LEVEL must be debug, info, warn or error")
	}
	return nil
}
