package watch_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gridjudge/gridjudge/internal/puzzletest"
)

// The givens have several solutions by themselves. With the thermometer they have one:
//
//	1 2 3 4
//	3 4 1 2
//	2 1 4 3
//	4 3 2 1
const (
	thermoGivens = "...." + "3..." + "21.." + "...1"
	thermometer  = `"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"]]}]`
)

// setterPayload returns an f-puzzles document as links hold it.
func setterPayload(givens string, keys ...string) string {
	var rows []string
	for row := range 4 {
		var cells []string
		for _, digit := range givens[4*row : 4*row+4] {
			cell := "{}"
			if digit != '.' {
				cell = fmt.Sprintf(`{"value":%c,"given":true}`, digit)
			}
			cells = append(cells, cell)
		}
		rows = append(rows, "["+strings.Join(cells, ",")+"]")
	}
	return puzzletest.Compress(`{"size":4,"grid":[` + strings.Join(rows, ",") + "]," + strings.Join(keys, ",") + "}")
}

func fpuzzles(givens string, keys ...string) string {
	return "https://f-puzzles.com/?load=" + setterPayload(givens, keys...)
}

func TestAVariantIsJudgedByItsOwnRules(t *testing.T) {
	c := watching(t, opt("require", "unique"))
	c.expect(c.ada.Post(c.help, fpuzzles(thermoGivens, thermometer)), tick, 0)
	c.says(c.ada.Post(c.help, fpuzzles(thermoGivens, `"title":"@everyone **mine**"`)).WaitReply(), "several solutions")
	c.says(c.ada.Post(c.help, fpuzzles("21"+thermoGivens[2:], thermometer)).WaitReply(), "Invalid", "hermo")
	c.expectIgnored(
		c.ada.Post(c.help, fpuzzles(thermoGivens, `"ruleset":"Digits a knight's move apart sum to five."`)),
		c.ada.Post(c.help, fpuzzles(thermoGivens, `"newfangled":[{"cells":["R1C1","R1C2"]}]`)),
	)
}

func TestAVariantIsARepostThroughAnyLinkForm(t *testing.T) {
	c := watching(t)
	original := c.ada.Post(c.help, fpuzzles(thermoGivens, thermometer))
	payload := setterPayload(thermoGivens, thermometer, `"title":"All my own work"`)
	for _, link := range []string{"https://sudokupad.app/fpuzzles" + payload, "<https://sudokupad.app/fpuz" + payload + ">"} {
		c.says(c.grace.Post(c.help, link).WaitReply(), c.linkTo(original))
	}
	column := `"thermometer":[{"lines":[["R1C1","R1C2","R1C3","R1C4"],["R3C1","R4C1"]]}]`
	c.expect(c.grace.Post(c.help, fpuzzles(thermoGivens, column)), tick, 0)
	c.says(c.grace.Post(c.help, fpuzzles("1234341221434321", thermometer)).WaitReply(), "spoiler bars")
}

func TestAFogPuzzleIsNeverDrawn(t *testing.T) {
	const fog = `"foglight":["R1C1"]`
	c := watching(t, opt("require", "unique"))
	c.expect(c.ada.Post(c.help, fpuzzles(thermoGivens, thermometer, fog)), tick, 0)
	broken := fpuzzles("33"+thermoGivens[2:], thermometer, fog)
	shown := []message{c.ada.Post(c.help, broken).WaitReply()}
	c.drain(c.help)
	c.watch(c.help, opt("on-fail", "remove"))
	c.ada.Post(c.help, broken).WaitGone()
	audit, _ := c.audit(c.help)

	for _, m := range append(append(shown, audit), c.log.WaitBotMessages(3)...) {
		c.omits(m, "r1c1", thermoGivens[4:])
		c.hides(m, thermoGivens[4:])
		for _, file := range m.Files {
			if strings.HasSuffix(file.Name, ".png") {
				t.Errorf("a picture comes with:\n%s", m.Text())
			}
		}
	}
}
