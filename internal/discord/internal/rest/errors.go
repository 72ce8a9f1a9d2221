package rest

import (
	"errors"
	"fmt"
	"net/http"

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
