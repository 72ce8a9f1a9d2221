package bot

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
)

// modal asks for the board in a box that keeps its line breaks. The modal's id
// is the command's name and the options that were set: "ttt:first:private".
func (r request) modal() *discord.Modal {
	id := r.command
	if r.oFirst {
		id += ":" + firstOption
	}
	if r.private {
		id += ":" + privateOption
	}
	title, example := "Check a sudoku", "53..7....\n6..195...\n.98....6.\nand so on, in any usual format, or a link"
	if r.command == ticTacToeName {
		title, example = "Check a tic-tac-toe board", "XO.\n.X.\n..O"
	}
	return &discord.Modal{CustomID: id, Title: title, Inputs: []discordgo.TextInput{{
		CustomID: gridOption, Label: "Paste the grid", Placeholder: example,
		Style: discordgo.TextInputParagraph, Required: true,
	}}}
}

// submit answers a filled-in modal.
func submit(in *discord.Interaction) discord.Response {
	id := strings.Split(in.Data.CustomID, ":")
	req := request{command: id[0], oFirst: slices.Contains(id, firstOption), private: slices.Contains(id, privateOption)}
	var p judge.Post
	p.AddText(in.Field(gridOption), req.game())
	return req.answer(p, in.Channel)
}
