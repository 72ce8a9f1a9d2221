// Package shell is gridjudge at the command line: files in; cards, lines or
// JSON out. Its reader is alone, so nothing is hidden from them.
package shell

import (
	"fmt"
	"os"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// A Status is an exit status. A worse one is larger.
type Status int

// The statuses.
const (
	Passed  Status = iota
	Failed         // a board is not shown to meet the requirement
	Trouble        // input can't be read or holds no board, or output can't be written
)

// A Job is one run of a judging command.
type Job struct {
	Game    parse.Game
	Options judge.Options
	Require judge.Requirement

	// Text, unless nil, is judged before Files, in which "-" is In. With
	// neither, the input is In.
	Text  *string
	Files []string

	JSON bool
	// PNG is where to save pictures, if anywhere.
	PNG string
	// These ask for further cards after each verdict.
	Why, Hint, Steps, Solution bool

	In, Out, Err *os.File
}

// Run judges every board of the input, on all cores, and prints them in order.
func (j *Job) Run() Status {
	progress := j.newProgress()
	status, pictures := Passed, 0
	var tally card.Tally

	for b := range j.judged() {
		if progress.sharesScreen || len(b.complaints) > 0 {
			progress.clear()
		}
		if _, err := j.Out.Write(b.output); err != nil {
			return j.complain(err)
		}
		_, _ = j.Err.Write(b.complaints) // there is nowhere left to report a failure
		for _, picture := range b.pictures {
			pictures++
			if err := savePicture(j.PNG, pictures, picture); err != nil {
				status = j.complain(err)
			}
		}
		status = max(status, b.status)
		tally.Merge(b.tally)
		progress.show(b.bytesRead, tally.Total())
	}

	progress.clear()
	if j.PNG != "" && tally.Valid+tally.Invalid > pictures {
		fmt.Fprintf(j.Err, "gridjudge: --png drew only the first %d boards, which is its limit\n", pictures)
	}
	if tally.Total() > 1 {
		fmt.Fprintln(j.Err, tally)
	}
	return status
}

func (j *Job) complain(err error) Status {
	fmt.Fprintln(j.Err, "gridjudge:", err)
	return Trouble
}
