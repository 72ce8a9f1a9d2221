package discordtest

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
)

// Drive runs story outside go test, cleans up after it, and returns what went wrong.
func Drive(story func(T)) error {
	d := &driver{}
	inOwnGoroutine(func() { story(d) })
	for _, cleanup := range slices.Backward(d.cleanups) {
		inOwnGoroutine(cleanup)
	}
	return errors.Join(d.failures...)
}

// inOwnGoroutine lets Fatalf end f without ending its caller.
func inOwnGoroutine(f func()) {
	var wg sync.WaitGroup
	wg.Go(f)
	wg.Wait()
}

type driver struct {
	mu       sync.Mutex
	failures []error
	cleanups []func()
}

func (*driver) Helper() {}

func (d *driver) Errorf(format string, args ...any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.failures = append(d.failures, fmt.Errorf(format, args...))
}

func (d *driver) Fatalf(format string, args ...any) {
	d.Errorf(format, args...)
	runtime.Goexit()
}

func (d *driver) Cleanup(f func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.cleanups = append(d.cleanups, f)
}

func (d *driver) TempDir() string {
	dir, err := os.MkdirTemp("", "gridjudge-")
	if err != nil {
		d.Fatalf("%v", err)
	}
	d.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}
