package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

// markedUp returns sound as a pencil-mark grid that allows every digit in each
// open cell, but only firstMarks in r1c3, whose true digit is 4.
func markedUp(firstMarks string) string {
	var text strings.Builder
	for i, symbol := range sound {
		switch {
		case i == 2:
			text.WriteString(firstMarks)
		case symbol == '.':
			text.WriteString("123456789")
		default:
			text.WriteString("<" + string(symbol) + ">")
		}
		text.WriteString([]string{" ", "\n"}[i%9/8])
	}
	return text.String()
}

func TestAMistakeIsRevealedInSteps(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	for paste, finding := range map[string]string{slipped: "wrong digit: r1c3", markedUp("12"): "leave out the true digit: r1c3"} {
		public := c.sudoku(paste)
		bottest.Omits(t, public, "mistake", "r1c3")
		bottest.Says(t, c.press(t, public, "Hint"), "you have made a mistake")

		that := c.press(t, public, "Why?")
		bottest.Says(t, that, "you have made a mistake")
		bottest.Omits(t, that, "1 mistake", "r1c3")
		howMany := c.press(t, that, "How many?")
		bottest.Says(t, howMany, "1 mistake")
		bottest.Omits(t, howMany, "r1c3")
		bottest.Says(t, c.press(t, howMany, "Which cells?"), finding)
	}
}

func TestWhyBlamesThePuzzleWhenItsGivensAreDead(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	public := c.sudoku("531+67...." + lowerRows)
	if want := c.sudoku(slipped).Labels(); !slices.Equal(public.Labels(), want) {
		t.Errorf("the buttons %q give away who is at fault; want %q", public.Labels(), want)
	}
	bottest.Says(t, c.press(t, public, "Why?"), "It's the puzzle, not you", "can't all stand")
	bottest.Says(t, c.press(t, public, "Solution"), "no solution to show")
}

func TestASetterIsOfferedCluesThatMakeItUnique(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	why := c.press(t, c.sudoku(ambiguous), "Why?")
	bottest.Says(t, why, "It has 2 solutions", "6 cells are not determined")
	bottest.Says(t, c.press(t, why, "Make it unique"), "Adding 1 clue")
}

func TestHintsComeInStagesAndGoOn(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.press(t, c.sudoku(sound), "Hint")
	bottest.Says(t, m, "Hint 1: where to look", "box 2")
	bottest.Omits(t, m, "single", "r1c6")
	m = c.press(t, m, "Next")
	bottest.Says(t, m, "hidden single")
	bottest.Omits(t, m, "r1c6")
	m = c.press(t, m, "Next")
	bottest.Says(t, m, "r1c6 is 8")
	bottest.Says(t, c.press(t, m, "Next"), "Hint 2: where to look")
}

func TestTheLastHintHasNoNext(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.press(t, c.press(t, c.press(t, c.sudoku("."+solution[1:]), "Hint"), "Next"), "Next")
	bottest.Says(t, m, "r1c1 is 5")
	if len(m.Buttons) != 0 {
		t.Errorf("buttons %q", m.Labels())
	}
}

func TestBestPlayIsPrivate(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	public := c.member.Run(c.channel, "ttt", discordtest.Opt("grid", "XX./OO./...")).Reply()
	bottest.Omits(t, public, "r1c3", "wins")
	bottest.Says(t, c.press(t, public, "Best play"), "X wins", "r1c3")
}

func TestButtonsOutliveTheProcessAndItsLinks(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	inID, inFile := c.sudoku(sound), c.sudoku(markedUp("124"))
	c.stopBot()
	c.Wait("the first bot to leave", func() bool { return !c.Connected() })
	c.ExpireLinks()
	c.startBot(t)

	bottest.Says(t, c.press(t, inID, "Solution"), solution)
	bottest.Says(t, c.press(t, inFile, "Solution"), solution)
	bottest.Says(t, c.member.PressID(inID, "gj0:why").Reply(), "Paste the board")
}
