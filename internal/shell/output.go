package shell

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/card/words"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

// judgeBatch judges and formats the pastes of b.
func (j *Job) judgeBatch(b *batch) {
	var r judge.Report
	for _, paste := range b.pastes {
		r = judge.Judge(paste, b.source.options)
		b.tally.Add(&r)
		if r.Err != nil {
			j.formatUnreadable(b, &r)
			continue
		}
		if r.Meets(j.Require) != judge.Met {
			b.status = max(b.status, Failed)
		}
		j.formatBoard(b, &r)
	}
}

func (j *Job) formatUnreadable(b *batch, r *judge.Report) {
	b.status = Trouble
	if j.JSON {
		b.output = appendErrorJSON(b.output, b.source.name, r)
		return
	}
	b.complaints = fmt.Appendf(b.complaints, "gridjudge: %s\n", strings.TrimPrefix(place(b.source, r)+": "+card.Cause(r), ": "))
	if b.source.alone {
		b.complaints = appendParagraphs(b.complaints, card.Examples(cmp.Or(r.Err.Game, j.Game)))
	}
}

// place says where a paste is: `"puzzles.txt", line 4`.
func place(src *source, r *judge.Report) string {
	var parts []string
	if src.name != "" {
		parts = append(parts, strconv.Quote(src.name))
	}
	if r.Err == nil || r.Err.Problem != parse.NoBoard {
		parts = append(parts, "line "+strconv.Itoa(r.Line))
	}
	return strings.Join(parts, ", ")
}

func (j *Job) formatBoard(b *batch, r *judge.Report) {
	number := b.boardsBefore + b.tally.Valid + b.tally.Invalid
	wantsPicture := j.PNG != "" && number <= card.MostListed
	wantsCards := b.source.few && !j.JSON || j.Why || j.Hint || j.Steps || j.Solution
	var cards cards
	if wantsCards || wantsPicture {
		cards = j.cards(r, b.source.options)
	}
	if wantsPicture {
		b.pictures = append(b.pictures, cards.picture())
	}

	switch {
	case j.JSON:
		file := ""
		if j.hasSeveralSources() {
			file = b.source.name
		}
		b.output = appendJSON(b.output, file, r, cards)
	case wantsCards:
		if number > 1 {
			b.output = append(b.output, '\n')
		}
		if !b.source.alone {
			cards.place = words.Capitalised(place(b.source, r))
		}
		b.output = cards.appendText(b.output, r)
	default:
		b.output = appendLine(b.output, r)
	}
}

// savePicture saves the first picture as path, and the second as path-2.png.
func savePicture(path string, number int, picture *card.Picture) error {
	if number > 1 {
		ext := filepath.Ext(path)
		path = fmt.Sprintf("%s-%d%s", strings.TrimSuffix(path, ext), number, ext)
	}
	return os.WriteFile(path, picture.PNG(), 0o644)
}
