package gateway

import (
	"bytes"
	"context"
	"time"

	"github.com/gorilla/websocket"
	"golang.org/x/sync/semaphore"
)

const (
	inboxFrames = 4096
	inboxBytes  = 8 << 20
	// usualFrame is the most that the reader's buffer keeps between frames.
	usualFrame = 32 << 10
)

// An inbox reads frames as soon as they come and notes the time. Left in the
// socket during a rush, they would use up their three seconds unnoticed.
type inbox struct {
	arrivals chan arrival
	room     *semaphore.Weighted
	err      error // why arrivals was closed
	abandon  context.CancelFunc
}

type arrival struct {
	data []byte
	at   time.Time
}

func (a arrival) weight() int64 { return int64(min(len(a.data), inboxBytes)) }

// openInbox reads from conn until that fails or the inbox is abandoned.
func openInbox(conn *websocket.Conn) *inbox {
	ctx, abandon := context.WithCancel(context.Background())
	in := &inbox{arrivals: make(chan arrival, inboxFrames), room: semaphore.NewWeighted(inboxBytes), abandon: abandon}
	go func() {
		defer close(in.arrivals)
		var buffer bytes.Buffer
		for in.err == nil {
			in.err = in.receive(ctx, conn, &buffer)
		}
	}()
	return in
}

func (in *inbox) receive(ctx context.Context, conn *websocket.Conn, buffer *bytes.Buffer) error {
	if buffer.Reset(); buffer.Cap() > usualFrame {
		*buffer = bytes.Buffer{}
	}
	_, r, err := conn.NextReader()
	if err != nil {
		return err
	}
	if _, err := buffer.ReadFrom(r); err != nil {
		return err
	}
	a := arrival{bytes.Clone(buffer.Bytes()), time.Now()}
	if err := in.room.Acquire(ctx, a.weight()); err != nil {
		return err
	}
	select {
	case in.arrivals <- a:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// next returns the next frame or, after the last, why there are no more.
func (in *inbox) next() (arrival, error) {
	a, ok := <-in.arrivals
	if !ok {
		return arrival{}, in.err
	}
	in.room.Release(a.weight())
	return a, nil
}
