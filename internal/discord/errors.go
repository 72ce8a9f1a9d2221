package discord

import (
	"errors"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// Kinds of failure, for [errors.Is]. No error of this package holds a token.
var (
	// ErrGone means that the message, channel or other object no longer exists.
	ErrGone = rest.ErrGone
	// ErrForbidden means that Discord does not let the bot do this.
	ErrForbidden = rest.ErrForbidden
	// ErrPaused means that the request was not sent, because Discord lately
	// forbade one like it in the same channel. It is also an ErrForbidden.
	ErrPaused = rest.ErrPaused
	// ErrTooLarge means that an upload or a download is over its limit.
	ErrTooLarge = rest.ErrTooLarge
	// ErrUnavailable means that Discord did not answer, or kept failing or
	// rate limiting. The request may or may not have taken effect.
	ErrUnavailable = rest.ErrUnavailable
	// ErrTokenRejected means that the bot token is wrong. It stops the bot.
	ErrTokenRejected = rest.ErrTokenRejected
)

// Code returns Discord's code for a refused request, one of discordgo's ErrCode
// constants, or 0 if there is none.
func Code(err error) int {
	if refusal, ok := errors.AsType[*rest.Error](err); ok {
		return refusal.Code
	}
	return 0
}
