package shell

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/gridjudge/gridjudge/internal/card/words"
)

// progress is a bar on standard error, if that is a terminal.
type progress struct {
	bar *progressbar.ProgressBar
	// sharesScreen is set when results go to a terminal too.
	sharesScreen bool
	start        time.Time
	showing      bool
}

// quietStart keeps a quick job from flashing a bar.
const quietStart = 200 * time.Millisecond

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

func (j *Job) newProgress() *progress {
	if !isTerminal(j.Err) {
		return &progress{}
	}
	return &progress{start: time.Now(), sharesScreen: isTerminal(j.Out), bar: progressbar.NewOptions64(j.inputSize(),
		progressbar.OptionSetWriter(j.Err),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionClearOnFinish(),
	)}
}

// inputSize is the length of all input, or -1 if some is not a file of known size.
func (j *Job) inputSize() (size int64) {
	for _, name := range j.files() {
		info, err := j.In.Stat()
		if name != "-" {
			info, err = os.Stat(name)
		}
		if err != nil || !info.Mode().IsRegular() {
			return -1
		}
		size += info.Size()
	}
	// Reading runs ahead of judging: the extra byte keeps the bar from ending early.
	return size + 1
}

func (p *progress) show(bytesRead int64, boards int) {
	if p.bar != nil && time.Since(p.start) > quietStart {
		p.bar.Describe(words.Counted(boards, "board"))
		_ = p.bar.Set64(bytesRead) // a bar that fails to draw harms nothing
		p.showing = true
	}
}

// clear takes the bar off the screen, so that it doesn't mix with other lines.
func (p *progress) clear() {
	if p.showing {
		_ = p.bar.Clear()
		p.showing = false
	}
}
