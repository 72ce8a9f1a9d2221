package bot_test

import (
	"bytes"
	"encoding/csv"
	"image/png"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func TestAConflictIsShownInWordsColourAndPicture(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku(clashing)
	bottest.Says(t, m, "Invalid: 2 conflicts", "Two 8s in column 1: r1c1, r4c1", "Two 8s in box 1: r1c1, r3c3", "`"+clashing+"`")
	if m.Private || m.Embeds[0].Image.URL == "" || len(m.Files) != 1 {
		t.Fatalf("private %v, image %q, %d files", m.Private, m.Embeds[0].Image.URL, len(m.Files))
	}
	if _, err := png.Decode(bytes.NewReader(m.Files[0].Data)); err != nil {
		t.Error(err)
	}
	if alt := m.Files[0].Alt; !strings.Contains(alt, "Two 8s in column 1") {
		t.Errorf("alt text %q", alt)
	}

	red, amber, green := m.Embeds[0].Color, c.sudoku(dead).Embeds[0].Color, c.sudoku(sound).Embeds[0].Color
	if red == amber || amber == green || green == red {
		t.Errorf("colours %06x, %06x and %06x are not all different", red, amber, green)
	}
}

// The stand-in fails the test on any reply over Discord's limits.
func TestTheWorstBoardsFitDiscordsLimits(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	var pairs strings.Builder
	for i := range 256 {
		pairs.WriteByte("123456789ABCDEFG"[(i%16/2+i/32*5)%16])
		if i%16 == 15 {
			pairs.WriteByte('\n')
		}
	}
	bottest.Says(t, c.sudoku(pairs.String()), "Invalid: ", " more")
	bottest.Says(t, c.sudoku(strings.Repeat(strings.Repeat("1", 81)+"\n", 10)), "Invalid: 10 of 10 boards", "Board 10: Invalid: 27 conflicts")
}

func TestAnUnreadablePasteIsRefusedPrivately(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	for want, m := range map[string]discordtest.Message{
		"80 cells":         c.sudoku(sound[1:]),
		"reads only text":  c.sudokuFile(discordtest.File{Name: "screenshot.png", Data: []byte("\x89PNG")}),
		"limit of 1 MiB":   c.sudokuFile(discordtest.TextFile("big.txt", strings.Repeat(" ", 1<<20+1))),
		"limit of 10,000 ": c.sudokuFile(discordtest.TextFile("many.txt", strings.Repeat(sound+"\n", 10_001))),
	} {
		bottest.Says(t, m, want, sound)
		if !m.Private {
			t.Errorf("the refusal with %q is public", want)
		}
	}
}

func TestModalsKeepTheirCommandsOptions(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.member.Run(c.channel, "sudoku").Modal().SubmitInRows(sound).Reply()
	if m.Private || !strings.HasPrefix(m.Title(), "Valid") {
		t.Errorf("private %v, title %q", m.Private, m.Title())
	}
	m = c.member.Run(c.channel, "ttt", discordtest.Opt("first", "O"), discordtest.Opt("private", true)).
		Modal().SubmitInLabels("O..\n...\n...").Reply()
	if !m.Private || m.Title() != "Valid: X to move" {
		t.Errorf("private %v, title %q", m.Private, m.Title())
	}
	if shared := c.member.Press(m, "Share").Reply(); shared.Private || shared.Title() != m.Title() {
		t.Errorf("shared: private %v, title %q", shared.Private, shared.Title())
	}
}

func TestCommandsWorkInDirectMessagesAndAsAUsersApp(t *testing.T) {
	c := openClub(t, discordtest.Options{UserInstall: true})
	for _, place := range []*discordtest.Channel{c.member.DM(), c.member.GroupDM()} {
		bottest.Says(t, c.member.Run(place, "ttt", discordtest.Opt("grid", "XXX/OO./...")).Reply(), "Valid: X has won")
	}
}

func TestASlowFileIsAnsweredPrivatelyWithAnOfferToShare(t *testing.T) {
	c := openClub(t, discordtest.Options{AckWindow: time.Minute})
	m := c.sudokuFile(discordtest.File{Name: "slow.txt", Data: []byte(sound), Delay: 3 * time.Second})
	if !m.Deferred || !m.Private {
		t.Errorf("deferred %v, private %v", m.Deferred, m.Private)
	}
	if shared := c.member.Press(m, "Share").Reply(); shared.Private || slices.Contains(shared.Labels(), "Share") {
		t.Errorf("shared: private %v, buttons %q", shared.Private, shared.Labels())
	}
}

func TestSeveralBoardsAreSummarisedInOrder(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku(sound + "\n" + clashing + "\n" + dead)
	bottest.Says(t, m, "Invalid: 1 of 3 boards", "Board 1: Valid, with a unique", "Board 2: Invalid", "Board 3: Valid, but it can't")
	bottest.Says(t, c.press(t, m, "Board 2"), "Two 8s in box 1")

	m = c.sudokuFile(discordtest.TextFile("set.txt", strings.Repeat(sound+"\r\n", 10)+sound[1:]+"\r\n"+solution))
	bottest.Says(t, m, "1 of 12 boards can't be read", "Line 11: ")
	rows, err := csv.NewReader(bytes.NewReader(m.Files[0].Data)).ReadAll()
	if err != nil || len(rows) != 13 || !slices.Contains(rows[1], sound) || !slices.Contains(rows[1], "1.2") {
		t.Errorf("CSV %q: %v", rows, err)
	}
	if bytes.Contains(m.Files[0].Data, []byte(solution)) {
		t.Error("the CSV holds a solution")
	}
}

func TestCheckPuzzleReadsTextForwardsAndFiles(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	typed := c.member.Post(c.channel, "is this right? "+clashing)
	for _, target := range []discordtest.Message{
		typed,
		c.member.Forward(c.channel, typed),
		c.member.Post(c.channel, "", discordtest.TextFile("message.txt", clashing)),
		c.guild.OtherBot("daily").Send(c.channel, discordtest.Draft{Content: clashing, V2: true}),
	} {
		m := c.member.Menu(target, "Check puzzle").Reply()
		bottest.Says(t, m, "Invalid: 2 conflicts")
		if !m.Private || !slices.Contains(m.Labels(), "Share") {
			t.Errorf("private %v, buttons %q", m.Private, m.Labels())
		}
	}
	bottest.Says(t, c.member.Menu(c.member.Post(c.channel, "good morning"), "Check puzzle").Reply(), "No grid found")
}

func TestSignsOfOtherRulesMakeADeadBoardUnknown(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	withImage := c.member.Post(c.channel, dead, discordtest.File{Name: "cages.png", Data: []byte("\x89PNG")})
	for reason, m := range map[string]discordtest.Message{
		"an image": c.member.Menu(withImage, "Check puzzle").Reply(),
		"killer":   c.sudoku("a killer: " + dead),
		"jigsaw":   c.member.Run(c.channel.Thread("Jigsaw week"), "sudoku", discordtest.Opt("grid", dead)).Reply(),
	} {
		bottest.Says(t, m, "unknown", "has no solution", reason)
	}
}
