package watch

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/gridjudge/gridjudge/bot/internal/reply"
	"github.com/gridjudge/gridjudge/internal/card"
	"github.com/gridjudge/gridjudge/internal/discord"
	"github.com/gridjudge/gridjudge/internal/judge"
	"github.com/gridjudge/gridjudge/internal/moderate"
)

// maxContent is Discord's limit on a message's text, less room for a signature.
const maxContent = 2000 - 80

func fits(content string) bool { return len(utf16.Encode([]rune(content))) <= maxContent }

// quote shows text without its formatting. Its own fences would close the block.
func quote(text string) string { return "```\n" + strings.ReplaceAll(text, "```", "") + "\n```" }

func link(post moderate.Ref) string { return discord.Link(post.Server, post.Place, post.ID) }

var reprieves = map[moderate.Reprieve]string{
	moderate.NoReprieve:       "it no longer called for removal",
	moderate.NoLogChannel:     "there is no log channel to copy it to",
	moderate.OlderThanWatch:   "it is older than the watch",
	moderate.OpensThread:      "it opens a thread",
	moderate.HoldsOtherBoards: "it also holds a board that does not fail",
	moderate.SparedBefore:     "its removal was called off earlier",
	moderate.EditedAfterCopy:  "it was edited after it had been copied",
	moderate.CopyFailed:       "it could not be copied in full to the log",
	moderate.CannotDelete:     "the bot may not delete it (it needs Manage Messages and Read Message History)",
	moderate.DeletedFirst:     "someone else deleted it first",
}

// card is the ruling's reason, fit for anyone's eyes.
func (r ruling) card() card.Card {
	var others []*judge.Report
	for _, b := range r.Failing {
		if b != r.Board {
			others = append(others, b.Judged)
		}
	}
	// The givens of a board that is hidden are hidden too.
	report := *r.Board.Judged
	report.Spoiler = report.Spoiler || report.Err == nil && card.Spoils(r.Board.Posted)
	switch r.Verdict {
	case moderate.Spoiler:
		return card.BareSolution(others)
	case moderate.Failed:
		return card.Failure(&report, r.policy.Require, r.Board.InProgress(), others)
	case moderate.Unreadable:
		return card.NearMiss(&report)
	default:
		return card.Verdict(&report, card.Public)
	}
}

// reply is what members see under the post.
func (r ruling) reply() discord.Reply {
	if r.Verdict == moderate.Repost {
		return discord.Reply{Content: "This puzzle has been posted here before, perhaps in another form: " + link(r.Original.Ref)}
	}
	message := reply.Card(r.card())
	if len(r.message.Snapshots) == 0 { // a forward can't be edited
		message.Content = "-# Edit your post and it will be checked again."
	}
	return message
}

// logEntry tells moderators what a post was found to be, and what came of it.
func (r ruling) logEntry(refused bool) (entry discord.Reply) {
	// No entry shows a completed grid, even blurred, unless that is what fails.
	if r.Verdict != moderate.Blank && (r.Verdict.Fails() || !r.Board.Judged.Solved()) {
		entry = reply.Card(r.card().WithoutButtons())
	}
	subject := "A post"
	if !r.post.Edited.IsZero() {
		subject = "An edited post"
	}
	entry.Content = fmt.Sprintf("%s by <@%s> %s: %s\n", subject, r.post.Author, r.finding(), link(r.post.Ref))
	if r.Verdict == moderate.Repost {
		entry.Content += "The earliest post: " + link(r.Original.Ref) + "\n"
	}
	entry.Content = strings.TrimSpace(entry.Content + r.consequence(refused))
	return entry
}

func (r ruling) finding() string {
	switch r.Verdict {
	case moderate.Failed:
		return fmt.Sprintf("**failed** (required: %s)", r.policy.Require)
	case moderate.Spoiler:
		return "**failed**, as it shows a recent puzzle's solution without spoiler bars"
	case moderate.Repost:
		return "is a **repost**"
	case moderate.Unreadable:
		return "**can't be read**"
	case moderate.Passed:
		return "**passed**"
	case moderate.Blank:
		return "no longer holds a board"
	default:
		return "neither passed nor failed"
	}
}

func (r ruling) consequence(refused bool) string {
	switch {
	case r.policy.OnFail == moderate.Log:
		return "This is a trial run: members saw nothing."
	case refused:
		return "Discord did not let the bot respond to it. `/puzzles status` names any missing permission."
	case r.Reprieve != moderate.NoReprieve:
		return "It got a reply and was not removed, because " + reprieves[r.Reprieve] + "."
	case r.Reply:
		return "It got a reply."
	case r.Mark == moderate.Cross:
		return "It was marked " + emoji[moderate.Cross] + "."
	default:
		return ""
	}
}

func removalHeading(post *moderate.Record, moreParts int) string {
	heading := fmt.Sprintf("A post by <@%s> in <#%s> was **removed**. This is its copy, which **Repost** puts back.", post.Author, post.Place)
	if moreParts > 0 {
		heading += " The rest of its attachments are just above."
	}
	return heading
}

func annulment(post *moderate.Record, why moderate.Reprieve) string {
	return fmt.Sprintf("A post by <@%s> was copied here but **not removed**, because %s: %s", post.Author, reprieves[why], link(post.Ref))
}

func lateEdit(post *moderate.Record) string {
	return fmt.Sprintf("<@%s> edited their post in <#%s> in the instant before it was removed. This is its last text.", post.Author, post.Place)
}

func removalDM(post *moderate.Record, copied *transcript) discord.Reply {
	return copied.message(fmt.Sprintf("Your post in <#%s> was removed, for the reason below. Here is what you sent, so that you can mend it and post it again.", post.Place))
}

func removalNote(post *moderate.Record, copied *transcript) discord.Reply {
	reason := ""
	for _, embed := range copied.reason.Embeds {
		reason = " Reason: " + reply.Escape(embed.Title) + "."
	}
	return discord.Reply{Content: fmt.Sprintf(
		"<@%s>, your post was removed.%s A direct message could not reach you, but the moderators have a copy.", post.Author, reason)}
}
