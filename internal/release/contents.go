package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"
	"time"
)

const product = "./cmd/gridjudge"

// shipped lists, as patterns, the repository's files that go beside the binary.
var shipped = []string{"README.md", "CHANGELOG.md", "LICENSE", ".env.example", "docs/*.*", "docs/*/*.*", "examples/*.*"}

// pack builds one platform's archive, which unpacks into a folder of the same name.
func pack(version, platform string) (name string, data []byte, err error) {
	goos, goarch, ok := strings.Cut(platform, "/")
	if !ok {
		return "", nil, errors.New("write a platform as OS/ARCH, such as linux/amd64")
	}
	env := []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch}
	binary, buildErr := build(env, version)
	notices, noticesErr := licences(env)
	if err := errors.Join(buildErr, noticesErr); err != nil {
		return "", nil, err
	}

	executable, suffix, compress := "gridjudge", ".tar.gz", tarball
	if goos == "windows" {
		executable, suffix, compress = "gridjudge.exe", ".zip", zipped
	}
	top := folder{name: strings.Join([]string{"gridjudge", version, goos, goarch}, "_"), files: fstest.MapFS{}}
	top.add(executable, binary, 0o755)
	top.add("THIRD_PARTY_LICENSES.txt", notices, 0o644)
	if err := top.copy(shipped); err != nil {
		return "", nil, err
	}
	data, err = compress(top.files)
	return top.name + suffix, data, err
}

func build(env []string, version string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "gridjudge-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "gridjudge")
	if _, err := run(env, "go", "build", "-trimpath", "-ldflags=-s -w -X main.version="+version, "-o", path, product); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// licences gathers the notices of the modules in the binary, which most of them ask to go with it.
func licences(env []string) ([]byte, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}\n{{end}}{{end}}"
	listing, err := run(env, "go", "list", "-deps", "-f", format, product)
	if err != nil {
		return nil, err
	}
	var notices []byte
	for _, module := range slices.Compact(slices.Sorted(strings.SplitSeq(listing, "\n"))) {
		path, dir, _ := strings.Cut(module, " ")
		files, _ := os.ReadDir(dir)
		for _, f := range files {
			if !isNotice(f) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, f.Name()))
			if err != nil {
				return nil, err
			}
			notices = fmt.Appendf(notices, "==== %s: %s ====\n\n%s\n", path, f.Name(), text)
		}
	}
	return notices, nil
}

func isNotice(f os.DirEntry) bool {
	return !f.IsDir() && slices.ContainsFunc([]string{"LICENSE", "LICENCE", "COPYING", "NOTICE"}, func(word string) bool {
		return strings.Contains(strings.ToUpper(f.Name()), word)
	})
}

// A folder is an archive's contents. They are held in memory, with modes and a
// date of their own, so that every system makes the same archive.
type folder struct {
	name  string
	files fstest.MapFS
}

var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func (f folder) add(name string, data []byte, mode os.FileMode) {
	f.files[f.name+"/"+filepath.ToSlash(name)] = &fstest.MapFile{Data: data, Mode: mode, ModTime: fixedDate}
	for name != "." {
		name = filepath.Dir(name)
		f.files[filepath.ToSlash(filepath.Join(f.name, name))] = &fstest.MapFile{Mode: os.ModeDir | 0o755, ModTime: fixedDate}
	}
}

func (f folder) copy(patterns []string) error {
	for _, pattern := range patterns {
		names, _ := filepath.Glob(pattern)
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				return err
			}
			f.add(name, data, 0o644)
		}
	}
	return nil
}
