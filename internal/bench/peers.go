package main

import (
	"errors"
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// A peer is another program, as a shell command. It reads one input a line and
// prints one answer a line, which it may follow with the nanoseconds of
// processor time that the input took.
type peer struct{ name, command string }

// gaveUp is the answer of a peer that can't do an input, or not in time.
const gaveUp = "?"

// peers is a flag that may be repeated.
type peers []peer

func (p *peers) String() string { return fmt.Sprint([]peer(*p)) }

func (p *peers) Set(value string) error {
	name, command, _ := strings.Cut(value, "=")
	if name == "" || command == "" {
		return errors.New("write it as name=command")
	}
	*p = append(*p, peer{name, command})
	return nil
}

func installedSolvers() peers {
	if _, err := exec.LookPath("qqwing"); err != nil {
		return nil
	}
	return peers{{"qqwing", "qqwing --solve --count-solutions --nosolution --one-line | sed 's/.* unique.*/1/'"}}
}

// A reply is a peer's answer to one input.
type reply struct {
	answer string
	took   time.Duration // zero unless it says
}

func (p peer) ask(t T, lines []string) ([]reply, run) {
	r := execute(t, onOneCore(exec.Command("sh", "-c", p.command)), strings.Join(lines, "\n")+"\n")
	var replies []reply
	for _, line := range r.lines() {
		answer, took, _ := strings.Cut(line, " ")
		nanos, _ := strconv.ParseInt(took, 10, 64)
		replies = append(replies, reply{answer, time.Duration(nanos)})
	}
	if len(replies) != len(lines) {
		t.Fatalf("%s gave %d answers to %d inputs", p.name, len(replies), len(lines))
	}
	return replies, r
}
