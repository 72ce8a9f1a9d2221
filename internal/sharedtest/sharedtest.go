// Package sharedtest gives tests the third-party data that the project may use
// but not ship. It lives in a folder named "shared" beside the repository.
package sharedtest

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Path returns where the shared file name, such as "puzzles/rated.txt", would be.
func Path(name string) string {
	_, thisFile, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(thisFile), "..", "..", "..", "shared", filepath.FromSlash(name))
}

// Read returns a shared file. Without it the test is skipped, unless
// GRIDJUDGE_REQUIRE_SHARED is set, as it is in CI.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(name))
	if os.IsNotExist(err) && os.Getenv("GRIDJUDGE_REQUIRE_SHARED") == "" {
		tb.Skipf("needs ../shared/%s, which is not part of this repository", name)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Lines returns the lines of a shared file, as [Read] does its bytes.
func Lines(tb testing.TB, name string) []string {
	tb.Helper()
	return strings.Split(strings.TrimSpace(string(Read(tb, name))), "\n")
}
