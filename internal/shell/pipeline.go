package shell

import (
	"iter"
	"runtime"
	"sync"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// A batch is consecutive pastes of one source, which one core judges and formats.
type batch struct {
	source    *source
	pastes    []parse.Paste
	bytesRead int64
	// boardsBefore counts the readable boards of earlier batches.
	boardsBefore int
	done         chan struct{}

	output     []byte
	complaints []byte
	pictures   []*card.Picture
	tally      card.Tally
	status     Status
}

// batchWeight is large enough for a hand-over between cores to cost nothing,
// and small enough for slow boards to spread over all of them.
const batchWeight = 1024

func (j *Job) weight(paste parse.Paste) int {
	switch {
	case paste.Setter != nil: // a link may be large as well as slow
		return batchWeight / 2
	case paste.Sudoku == nil || j.Options.UpTo == judge.UpToRules:
		return 1
	case !paste.Sudoku.IsClassic():
		return batchWeight / 2
	case j.Options.UpTo == judge.UpToRating || j.Why || j.Hint || j.Steps:
		return batchWeight / 32
	default:
		return 1
	}
}

var batches = sync.Pool{New: func() any { return new(batch) }}

// judged yields finished batches in input order. Only a few are under way at
// once, which keeps memory constant however long the input is.
func (j *Job) judged() iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		cores := runtime.GOMAXPROCS(0)
		inOrder, toJudge := make(chan *batch, 4*cores), make(chan *batch, 4*cores)
		stopped := make(chan struct{})
		defer close(stopped)

		go func() {
			defer close(inOrder)
			defer close(toJudge)
			for b := range j.batched() {
				select {
				case inOrder <- b:
					toJudge <- b
				case <-stopped:
					return
				}
			}
		}()
		for range cores {
			go func() {
				for b := range toJudge {
					j.judgeBatch(b)
					close(b.done)
				}
			}()
		}

		for b := range inOrder {
			if <-b.done; !yield(b) {
				return
			}
			batches.Put(b)
		}
	}
}

func (j *Job) batched() iter.Seq[*batch] {
	return func(yield func(*batch) bool) {
		var b *batch
		weight, boards := 0, 0
		for src, paste := range j.read() {
			if b != nil && (b.source != src || weight >= batchWeight) {
				if !yield(b) {
					return
				}
				b = nil
			}
			if b == nil {
				b, weight = batches.Get().(*batch), 0
				*b = batch{source: src, boardsBefore: boards, done: make(chan struct{}), pastes: b.pastes[:0], output: b.output[:0]}
			}
			b.pastes, b.bytesRead = append(b.pastes, paste), src.bytesRead
			weight += j.weight(paste)
			if paste.Err == nil {
				boards++
			}
		}
		if b != nil {
			yield(b)
		}
	}
}
