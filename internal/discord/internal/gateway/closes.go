package gateway

import (
	"errors"
	"fmt"

	"github.com/gorilla/websocket"

	"github.com/gridjudge/gridjudge/internal/discord/internal/rest"
)

// Close codes of Discord's gateway.
const (
	closeToResume          = 4000 // any code but 1000 and 1001 keeps the session
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

// Reasons for which this end closes a connection.
var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("session invalidated")
	errNewIntents     = errors.New("intents changed")
)

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// endsSession reports whether a connection that ended with err cannot be resumed.
func endsSession(err error) bool {
	code := closeCode(err)
	return code == closeBadSequence || code == closeSessionTimedOut ||
		errors.Is(err, errInvalidSession) || errors.Is(err, errNewIntents)
}

// fatal returns what the operator must change, or nil if reconnecting may help.
func fatal(err error) error {
	var remedy error
	switch closeCode(err) {
	case closeBadToken:
		remedy = rest.ErrTokenRejected
	case closeBadShard:
		remedy = errors.New("the shard is invalid: check SHARD_COUNT and SHARD_IDS, or unset both")
	case closeShardingRequired:
		remedy = errors.New("the bot needs more shards: raise or unset SHARD_COUNT, then start it again")
	case closeBadVersion:
		remedy = errors.New("this API version is no longer served: upgrade the bot")
	case closeBadIntents:
		remedy = errors.New("the intents are invalid: upgrade the bot")
	case closeDisallowedIntents:
		remedy = errors.New("the Message Content intent is not allowed: turn it on under Bot at " +
			"https://discord.com/developers/applications, or start the bot again to run without it")
	default:
		return nil
	}
	return fmt.Errorf("gateway closed with code %d: %w", closeCode(err), remedy)
}
