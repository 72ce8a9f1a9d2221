package bot

import (
	"github.com/bwmarrin/discordgo"

	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/discord"
)

// The names of the commands and their options.
const (
	sudokuName    = "sudoku"
	ticTacToeName = "ttt"
	checkName     = "Check puzzle"

	gridOption    = "grid"
	fileOption    = "file"
	firstOption   = "first"
	privateOption = "private"
)

func sudokuCommand() discord.Command {
	return slashCommand(sudokuName, "Check a sudoku: conflicts, solutions and difficulty",
		"The grid in any usual format, or a puzzle link. Leave out to paste it in a box",
		&discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionAttachment, Name: fileOption,
			Description: "A text file of one or more grids, up to 1 MiB",
		})
}

func ticTacToeCommand() discord.Command {
	return slashCommand(ticTacToeName, "Check whether real play can reach a tic-tac-toe board",
		"The board, such as XO./.X./..O. Leave out to paste it in a box",
		&discordgo.ApplicationCommandOption{
			Type: discordgo.ApplicationCommandOptionString, Name: firstOption,
			Description: "Who moved first (X unless you say)",
			Choices: []*discordgo.ApplicationCommandOptionChoice{
				{Name: grid.X.String(), Value: grid.X.String()},
				{Name: grid.O.String(), Value: grid.O.String()},
			},
		})
}

// slashCommand has the options of both games around one that is the game's own.
func slashCommand(name, description, gridHelp string, own *discordgo.ApplicationCommandOption) discord.Command {
	return discord.Command{ApplicationCommand: discordgo.ApplicationCommand{
		Type: discordgo.ChatApplicationCommand, Name: name, Description: description,
		Options: []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionString, Name: gridOption, Description: gridHelp},
			own,
			{Type: discordgo.ApplicationCommandOptionBoolean, Name: privateOption, Description: "Show the answer only to you"},
		},
	}}
}

func checkCommand() discord.Command {
	return discord.Command{ApplicationCommand: discordgo.ApplicationCommand{
		Type: discordgo.MessageApplicationCommand, Name: checkName,
	}}
}
