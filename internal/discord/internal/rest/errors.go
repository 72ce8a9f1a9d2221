package rest

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// Kinds of failure. Package discord documents them.
var (
	ErrGone          = errors.New("no longer exists")
	ErrForbidden     = errors.New("forbidden")
	ErrPaused        = fmt.Errorf("paused, as it was lately %w", ErrForbidden)
	ErrTooLarge      = errors.New("too large")
	ErrUnavailable   = errors.New("no answer from Discord")
	ErrTokenRejected = errors.New("the bot token was rejected by Discord")
)

// An Error is Discord's refusal of a request.
type Error struct {
	Status  int    `json:"-"`
	Code    int    `json:"code"`
	Message string `json:"message"`

	retryAfter time.Duration
}

func (e *Error) Error() string {
	return fmt.Sprintf("HTTP %d, code %d: %s", e.Status, e.Code, e.Message)
}

// Unwrap returns the kind of failure, if it is of one.
func (e *Error) Unwrap() error {
	switch {
	case e.Status == http.StatusNotFound:
		return ErrGone
	case e.Status == http.StatusForbidden:
		return ErrForbidden
	case e.Status == http.StatusRequestEntityTooLarge, e.Code == discordgo.ErrCodeRequestEntityTooLarge:
		return ErrTooLarge
	case e.Status == http.StatusTooManyRequests, e.Status >= http.StatusInternalServerError:
		return ErrUnavailable
	}
	return nil
}

// lacksPermission tells a refusal that holds for the whole channel from one
// about a single member, such as one who has blocked the bot.
func (e *Error) lacksPermission() bool {
	switch e.Code {
	case discordgo.ErrCodeMissingAccess, discordgo.ErrCodeMissingPermissions,
		discordgo.ErrCodeCannotReplyWithoutPermissionToReadMessageHistory:
		return e.Status == http.StatusForbidden
	}
	return false
}
