package words_test

import (
	"testing"

	"github.com/gridjudge/gridjudge/internal/card/words"
)

func TestWords(t *testing.T) {
	for _, tc := range [][2]string{
		{words.Counted(1, "cell"), "1 cell"},
		{words.Counted(0, "cell"), "0 cells"},
		{words.Counted(1002003, "board"), "1,002,003 boards"},
		{words.Spelled(16), "sixteen"},
		{words.Spelled(17), "17"},
		{words.Capitalised("row 1"), "Row 1"},
		{words.Capitalised("“x” in row 1"), "“x” in row 1"},
		{words.Capitalised(""), ""},
		{words.Listed([]string{"a"}), "a"},
		{words.Listed([]string{"a", "b", "c"}), "a, b and c"},
		{words.Either([]string{"a and b", "c"}), "a and b or c"},
	} {
		if got, want := tc[0], tc[1]; got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
