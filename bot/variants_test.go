package bot_test

import (
	"os"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/bot/internal/bottest"
	"github.com/gridjudge/gridjudge/internal/discordtest"
)

func link(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(string(text))
}

func TestAVariantNamesItsRulesAndKeepsItsButtons(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku(link(t, "../examples/variant.txt"))
	bottest.Says(t, m, "Valid, with a unique solution under these rules", "killer cage ×4", "thermometer ×2")
	bottest.Omits(t, m, "SE ", "f-puzzles.com")
	bottest.Says(t, c.press(t, m, "Solution"), solution)
}

func TestABrokenClueIsNamedAndATitleStaysPlain(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku(link(t, "testdata/broken.txt"))
	bottest.Says(t, m, "Killer cage rule broken at r1c1, r1c2")
	bottest.Omits(t, m, "\x1b")
	embed := m.Embeds[0]
	if !strings.HasPrefix(embed.Author.Name, "**@everyone**") || strings.Contains(embed.Title+embed.Description, "everyone") || m.Pings != nil {
		t.Errorf("the link's title belongs in the author field alone: %+v, pings %q", embed, m.Pings)
	}
}

func TestAnUnknownRuleLeavesTheSolutionsUnknown(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku(link(t, "testdata/unknown-rule.txt"))
	bottest.Says(t, m, "unknown", "Rules checked: ", "Not checked: ", "odd")
	bottest.Omits(t, m, "**odd")
}

func TestFogIsDrawnOnlyInPrivate(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	fog := link(t, "testdata/fog.txt")
	public := c.sudoku(fog)
	wantHidden(t, public)
	bottest.Omits(t, public, "`")
	for _, file := range public.Files {
		if strings.HasSuffix(file.Name, ".png") {
			t.Errorf("a fog puzzle was drawn in public, as %s", file.Name)
		}
	}
	if c.sudoku(fog, discordtest.Opt("private", true)).Embeds[0].Image.URL == "" {
		t.Error("no picture in private")
	}
}

func TestAShortLinkIsExplainedAndNotFetched(t *testing.T) {
	c := openClub(t, discordtest.Options{})
	m := c.sudoku("https://sudokupad.app/abcdefghij")
	bottest.Says(t, m, "short")
	if !m.Private {
		t.Error("the refusal is public")
	}
}
