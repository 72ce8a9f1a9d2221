package bot

import (
	"context"
	"slices"
	"strings"

	"github.com/gridjudge/gridjudge/bot/internal/post"
	"github.com/gridjudge/gridjudge/bot/internal/reply"
	"github.com/gridjudge/gridjudge/grid"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/parse"
)

const screenshotCause = "that is a picture, and gridjudge reads only text. " +
	"Use your app's copy, export or share option to get the grid as text or as a link, or type it in row by row"

// A request is what /sudoku or /ttt asks for, apart from the board.
type request struct {
	command string
	oFirst  bool
	private bool
}

func (r request) game() parse.Game {
	if r.command == ticTacToeName {
		return parse.TicTacToe
	}
	return parse.Sudoku
}

// slash answers /sudoku and /ttt.
func (b *Bot) slash(ctx context.Context, in *discord.Interaction) discord.Response {
	first, _ := in.StringOption(firstOption)
	private, _ := in.BoolOption(privateOption)
	req := request{command: in.Data.Name, oFirst: strings.EqualFold(first, grid.O.String()), private: private}

	text, hasText := in.StringOption(gridOption)
	file, hasFile := in.AttachmentOption(fileOption)
	var p judge.Post
	if hasText {
		p.AddText(text, req.game())
	}
	switch {
	case !hasText && !hasFile:
		return discord.Response{Modal: req.modal()}
	case !hasFile:
	case file.IsImage() && !holdsBoard(p):
		return refuse(req.game(), screenshotCause)
	case file.IsImage():
		p.NoteImage()
	default:
		// Beside a file, text that holds no board is a caption.
		if hasText && p.Pastes[0].Err != nil && p.Pastes[0].Err.Problem == parse.NoBoard {
			p.Pastes = nil
		}
		if err := post.AddFile(ctx, b.client, &p, file, req.game()); err != nil {
			return b.downloadFailed(err)
		}
	}
	return req.answer(p, in.Channel)
}

func (r request) answer(p judge.Post, in discord.Channel) discord.Response {
	if r.oFirst {
		p.Options.First = grid.O
	}
	if r.game() == parse.Sudoku {
		post.NoteThread(&p, in)
	}
	reports := p.Reports()
	if r.private {
		return discord.Response{Reply: shareable(reports)}
	}
	return discord.Response{
		Reply:      reply.Card(card.For(reports, card.Public)),
		IfDeferred: func() discord.Reply { return shareable(reports) },
	}
}

// checkMessage answers the "Check puzzle" menu.
func (b *Bot) checkMessage(ctx context.Context, in *discord.Interaction) discord.Response {
	target := in.Target()
	if target == nil {
		return refuse(parse.AnyGame, "Discord did not send that message's text")
	}
	switch p, err := post.Read(ctx, b.client, target, in.Channel); {
	case err != nil:
		return b.downloadFailed(err)
	case len(p.Pastes) > 0:
		return discord.Response{Reply: shareable(p.Reports())}
	case target.HasImage():
		return refuse(parse.AnyGame, screenshotCause)
	default:
		return refuse(parse.AnyGame, "no grid found in that message. If it has one, paste it into /sudoku or /ttt, which take more forms and say what is wrong with it")
	}
}

// shareable is a private answer with a button to post it.
func shareable(reports []judge.Report) discord.Reply {
	c := card.For(reports, card.Private)
	c.OfferToShare()
	return reply.Card(c)
}

func refuse(game parse.Game, cause string) discord.Response {
	return discord.Response{Reply: reply.Card(card.Refusal(&parse.Error{Game: game, Cause: cause}))}
}

func (b *Bot) downloadFailed(err error) discord.Response {
	b.log.Warn("a download failed", "error", err)
	return discord.Notice("The file could not be downloaded from Discord. Please try again in a moment.")
}

func holdsBoard(p judge.Post) bool {
	return slices.ContainsFunc(p.Pastes, func(paste parse.Paste) bool { return paste.Err == nil })
}
