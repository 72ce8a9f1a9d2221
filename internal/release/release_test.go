package main

import (
	"archive/zip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// inSmallProject moves to a project with the product's layout that builds in a moment.
func inSmallProject(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"go.mod":        "module small\nrequire lib v0.0.0\nreplace lib => ./lib",
		"lib/go.mod":    "module lib",
		"lib/lib.go":    "package lib",
		"lib/LICENSE":   "Keep this notice.",
		"README.md":     "Read me.",
		"docs/guide.md": "A guide.",
		".env":          "DISCORD_TOKEN=secret",
		"cmd/gridjudge/main.go": `package main
			import ("os"; _ "lib")
			var version string
			func main() { os.Stdout.WriteString(version) }`,
	} {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestArchiveUnpacksAndRunsElsewhere(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows gets a zip")
	}
	inSmallProject(t)
	if err := release("v1.2.3", "dist", []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}
	name, elsewhere := "gridjudge_v1.2.3_"+runtime.GOOS+"_"+runtime.GOARCH, t.TempDir()
	if _, err := run(nil, "tar", "-xzf", "dist/"+name+".tar.gz", "-C", elsewhere); err != nil {
		t.Fatal(err)
	}
	if got, err := run(nil, filepath.Join(elsewhere, name, "gridjudge"), "--version"); got != "v1.2.3" {
		t.Errorf("the unpacked binary says %q, %v; want v1.2.3", got, err)
	}
	archive, _ := os.ReadFile("dist/" + name + ".tar.gz")
	got, _ := os.ReadFile("dist/SHA256SUMS")
	if want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(archive), name); string(got) != want {
		t.Errorf("SHA256SUMS = %q; want %q", got, want)
	}
}

func TestZipHoldsDocsAndNoticesButNoSettings(t *testing.T) {
	inSmallProject(t)
	if err := release("v1", "dist", []string{"windows/amd64"}); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.OpenReader("dist/gridjudge_v1_windows_amd64.zip")
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	for name, want := range map[string]string{
		"gridjudge.exe": "MZ", "docs/guide.md": "A guide.", "THIRD_PARTY_LICENSES.txt": "Keep this notice.",
	} {
		if got, err := fs.ReadFile(archive, "gridjudge_v1_windows_amd64/"+name); !strings.Contains(string(got), want) {
			t.Errorf("%s lacks %q (error: %v)", name, want, err)
		}
	}
	if _, err := fs.Stat(archive, "gridjudge_v1_windows_amd64/.env"); err == nil {
		t.Error("the archive holds .env")
	}
}
