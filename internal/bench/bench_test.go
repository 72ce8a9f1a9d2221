package main

import (
	"regexp"
	"runtime"
	"strings"
	"testing"
)

func table(p plan, only string) (string, error) {
	p.seed, p.rounds, p.shrink, p.only = 7, 1, 100, regexp.MustCompile(only)
	var out strings.Builder
	err := p.run(&out)
	return out.String(), err
}

func TestEveryRowIsTimed(t *testing.T) {
	t.Parallel()
	got, err := table(plan{}, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, via := range []string{"library", "start to finish", "one core", "/sudoku", "/ttt", "modal", "menu", "button", "watched", "audit"} {
		if !regexp.MustCompile(via + `.* \| [0-9.]+ [nµm]?s \|`).MatchString(got) {
			t.Errorf("no time for %q in\n%s", via, got)
		}
	}
}

func TestPeers(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("peers are shell commands")
	}
	t.Parallel()
	for _, test := range []struct{ name, command, want string }{
		{"one that times itself gets a ratio", "sed 's/.*/1 1000000000/'", `peer [0-9]{4,}×`},
		{"a wrong answer fails", "sed 's/.*/2/'", `peer answers "2"`},
		{"a missing answer fails", "sed '1d; s/.*/1/'", `peer gave \d+ answers`},
		{"a crash fails", "exit 3", `exit status 3`},
	} {
		t.Run(test.name, func(t *testing.T) {
			got, err := table(plan{solvers: peers{{"peer", test.command}}}, "hard puzzles, beside peers")
			if err != nil {
				got = err.Error()
			}
			if !regexp.MustCompile(test.want).MatchString(got) {
				t.Errorf("got %s\nwant a match for %s", got, test.want)
			}
		})
	}
}

func TestInputsFollowTheSeedAlone(t *testing.T) {
	puzzles := func(in *inputs) string { return file(in.everyday.take(10)) }
	used := newInputs(1, 100)
	used.hard.take(1)
	if want := puzzles(newInputs(1, 100)); puzzles(used) != want || puzzles(newInputs(2, 100)) == want {
		t.Error("want the same puzzles from one seed, and others from another")
	}
}
