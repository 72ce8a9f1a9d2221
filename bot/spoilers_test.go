package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// wantHidden checks that a public reply tells nothing of its board's cells
// until someone clicks.
func wantHidden(t *testing.T, m discordtest.Message) {
	t.Helper()
	bare := regexp.MustCompile(`\|\|.+?\|\|`).ReplaceAllString(m.Text(), "")
	if leak := regexp.MustCompile(`r\dc\d|[\d.XO]{9}|\ds in`).FindString(bare); leak != "" || m.Private {
		t.Errorf("private %v, %q outside spoiler bars in:\n%s", m.Private, leak, m.Text())
	}
	if m.Embeds[0].Image.URL != "" {
		t.Error("the embed shows a picture, which Discord can't blur")
	}
	for _, file := range m.Files {
		if strings.HasSuffix(file.Name, ".png") && (!file.Spoiler || strings.ContainsAny(file.Alt, "123456789")) {
			t.Errorf("%s: spoiler %v, alt text %q", file.Name, file.Spoiler, file.Alt)
		}
	}
	for _, button := range m.Buttons {
		if button.URL != "" {
			t.Errorf("a button links to %s", button.URL)
		}
	}
}

func TestSpoilersStayHiddenInPublic(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	threeQuarters := solution[:61] + strings.Repeat(".", 20)
	for _, paste := range []string{"||" + clashing + "||", solution, threeQuarters, "3" + threeQuarters[1:], "||" + clashing + "||\n" + solution} {
		wantHidden(t, c.sudoku(paste))
	}
	wantHidden(t, c.sudokuFile(discordtest.TextFile("SPOILER_grid.txt", clashing)))
	wantHidden(t, c.member.Run(c.channel, "ttt", discordtest.Opt("grid", "||XXX/OO./...||")).Reply())

	private := c.member.Menu(c.member.Post(c.channel, "||"+clashing+"||"), "Check puzzle").Reply()
	bottest.Omits(t, private, "||")
	wantHidden(t, c.member.Press(private, "Share").Reply())

	bottest.Omits(t, c.sudoku(solution[:60]+strings.Repeat(".", 21)), "||")
	bottest.Omits(t, c.sudoku(sound), solution[:9])
}
