package discordtest

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
)

// Binary returns the path of the real gridjudge, built once from this checkout.
// GRIDJUDGE_BINARY names one to use instead, such as one built with -race.
func Binary(t T) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatalf("build gridjudge: %v", err)
	}
	return path
}

var build = sync.OnceValues(func() (string, error) {
	if path := os.Getenv("GRIDJUDGE_BINARY"); path != "" {
		return filepath.Abs(path)
	}
	_, thisFile, _, _ := runtime.Caller(0)
	root := filepath.Join(filepath.Dir(thisFile), "..", "..")
	if err := dependOnSources(root); err != nil {
		return "", err
	}
	// One file for each calling program, as packages are tested side by side.
	caller := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe")
	path := filepath.Join(root, "dist", "test", caller, "gridjudge")
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	cmd := exec.Command("go", "build", "-buildvcs=false", "-o", path, "./cmd/gridjudge")
	cmd.Dir, cmd.Env = root, append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w\n%s", err, out)
	}
	return path, nil
})

// dependOnSources opens every source folder, so that go test sees them as
// inputs and doesn't answer from its cache once the product has changed.
func dependOnSources(root string) error {
	return filepath.WalkDir(root, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "dist") {
			return fs.SkipDir
		}
		return err
	})
}
