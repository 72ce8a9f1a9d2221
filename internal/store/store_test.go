package store_test

import (
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEverySpellingOfASQLiteAddress(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for address, file := range map[string]string{
		"":                                    "gridjudge.db",
		"plain.db":                            "plain.db",
		" padded.db\n":                        "padded.db",
		"my 100% #1 bot.db":                   "my 100% #1 bot.db",
		filepath.Join(dir, "absolute.db"):     "absolute.db",
		"sqlite:short.db":                     "short.db",
		"sqlite://relative.db":                "relative.db",
		"sqlite://" + dir + "/rooted.db":      "rooted.db",
		"file:with%20options.db?cache=shared": "with options.db",
	} {
		must(t, open(t, address).Ping(t.Context()))
		info, err := os.Stat(file)
		if err != nil || info.Size() == 0 || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Errorf("%q: %v, %v", address, info, err)
		}
	}
}

func TestAnAddressOfAnotherKindIsRefusedWithoutItsPassword(t *testing.T) {
	for _, address := range []string{
		"mysql://bot:hunter2@127.0.0.1/db",
		"postgres://bot:hunter2@127.0.0.1:port/db",
		"postgres://bot:hunter2%zz@127.0.0.1/db",
		"postgres:/bot:hunter2@127.0.0.1/db",
		"bot:hunter2@127.0.0.1:5432/db",
		"host=127.0.0.1 password=hunter2",
		":memory:",
		"sqlite:",
	} {
		if _, err := store.Open(address); err == nil || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "DATABASE_URL") {
			t.Errorf("Open(%q) fails with %v", address, err)
		}
	}
}

func TestAServerThatHangsUpIsReportedWithoutThePassword(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	err = open(t, "postgresql://bot:hunter2@"+listener.Addr().String()+"/db").Ping(t.Context())
	if err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("Ping fails with %v", err)
	}
}

func TestAStoreRecoversOnceItsDatabaseIsThere(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "later")
	s := open(t, filepath.Join(dir, "gridjudge.db"))
	if err := s.Ping(t.Context()); err == nil || !strings.Contains(err.Error(), dir) {
		t.Errorf("Ping fails with %v", err)
	}
	must(t, os.Mkdir(dir, 0o700))
	must(t, s.Ping(t.Context()))
}

func TestAnotherKindOfFileIsLeftAsItIs(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "notes.txt"), strings.Repeat("not a database\n", 100)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	if err := open(t, path).Ping(t.Context()); err == nil || !strings.Contains(err.Error(), "not a database") {
		t.Errorf("Ping fails with %v", err)
	}
	if data, err := os.ReadFile(path); err != nil || string(data) != text {
		t.Errorf("the file was changed: %v", err)
	}
}
