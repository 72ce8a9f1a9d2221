package shell

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// collectionBytes is the size from which input is streamed. Less is read whole,
// as a post whose words may bear on its boards.
func (j *Job) collectionBytes() int {
	if j.Game == parse.AnyGame {
		return judge.MaxFileBytes + 1 // past what a watched channel reads
	}
	return 64 << 10
}

// A source is one input, as its boards need to know it.
type source struct {
	name    string // empty unless it is a named file
	options judge.Options
	// few is set when there are few enough boards for a whole card each.
	few bool
	// alone is set when it is the only source, and has only one paste.
	alone bool
	// bytesRead counts all input so far, of earlier sources too.
	bytesRead int64
}

// read yields every paste of the input in order. A source that fails, or holds
// no board, ends in an unreadable paste that says so.
func (j *Job) read() iter.Seq2[*source, parse.Paste] {
	return func(yield func(*source, parse.Paste) bool) {
		if j.Text != nil {
			post := judge.Post{Options: j.Options}
			post.AddText(*j.Text, j.Game)
			if src := new(source); !emit(src, j.whole(src, post), yield) {
				return
			}
		}

		var bytesRead int64
		for _, name := range j.files() {
			src := &source{options: j.Options, bytesRead: bytesRead}
			if !emit(src, j.readFile(src, name), yield) {
				return
			}
			bytesRead = src.bytesRead
		}
	}
}

func (j *Job) files() []string {
	if j.Text == nil && len(j.Files) == 0 {
		return []string{"-"}
	}
	return j.Files
}

func (j *Job) hasSeveralSources() bool {
	return len(j.Files) > 1 || len(j.Files) == 1 && j.Text != nil
}

// emit passes on a source's pastes, and reports whether more are wanted.
func emit(src *source, pastes iter.Seq2[parse.Paste, error], yield func(*source, parse.Paste) bool) bool {
	found := false
	for paste, err := range pastes {
		if err != nil {
			return yield(src, parse.Paste{Err: &parse.Error{Cause: withoutPath(err).Error()}})
		}
		if found = true; !yield(src, paste) {
			return false
		}
	}
	return found || yield(src, parse.Paste{Err: card.ErrNoBoard})
}

func (j *Job) readFile(src *source, name string) iter.Seq2[parse.Paste, error] {
	return func(yield func(parse.Paste, error) bool) {
		file := j.In
		if name != "-" {
			src.name = name
			var err error
			if file, err = os.Open(name); err != nil {
				yield(parse.Paste{}, j.openError(name, err))
				return
			}
			defer file.Close()
		}

		input := bufio.NewReaderSize(countingReader{file, &src.bytesRead}, j.collectionBytes())
		switch head, err := input.Peek(j.collectionBytes()); {
		case errors.Is(err, io.EOF):
			post := judge.Post{Options: j.Options}
			post.AddFile(head, j.Game)
			j.whole(src, post)(yield)
		case err != nil:
			yield(parse.Paste{}, err)
		default:
			parse.Stream(input, j.Game)(yield)
		}
	}
}

// openError points to --grid if a board was given where a file's name belongs.
func (j *Job) openError(name string, err error) error {
	if pastes := parse.Text(name, j.Game); len(pastes) == 1 && pastes[0].Err == nil {
		return fmt.Errorf("%w; to judge this text as a board, put --grid before it", withoutPath(err))
	}
	return err
}

// withoutPath drops the file's name from err, since each complaint begins with it.
func withoutPath(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}

// whole yields the pastes of a source that was read in one piece.
func (j *Job) whole(src *source, post judge.Post) iter.Seq2[parse.Paste, error] {
	src.options = post.Options
	src.few = len(post.Pastes) <= card.MostListed && len(j.Files) <= card.MostListed
	src.alone = len(post.Pastes) <= 1 && !j.hasSeveralSources()
	return func(yield func(parse.Paste, error) bool) {
		for _, paste := range post.Pastes {
			if !yield(paste, nil) {
				return
			}
		}
	}
}

type countingReader struct {
	io.Reader
	count *int64
}

func (r countingReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	*r.count += int64(n)
	return n, err
}
