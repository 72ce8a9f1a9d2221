package gateway

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/gridjudge/gridjudge/internal/discord/internal/clock"
)

const (
	// maxRedialWait is short, as a dial spends none of Discord's allowances. After an
	// outage it can come twice: before a resume that fails, and before the identify.
	maxRedialWait = 3 * time.Second
	// maxRefusedWait is long, as each refused identify is one of the day's few.
	maxRefusedWait = 5 * time.Minute
	// maxResumes is how many unanswered resumes give a session up for lost.
	maxResumes = 3
	// firstPatience is the wait for each step of a first handshake. It grows
	// with failures, so that a slow network connects in the end.
	firstPatience = 4 * time.Second
	maxPatience   = 20 * time.Second
)

// A shard is one connection's worth of servers, through all its reconnections.
type shard struct {
	cfg   *Config
	id    int
	pacer *pacer
	log   *slog.Logger

	session    *session  // nil when the next connection must identify
	spentStart bool      // a session was started since the ration was last checked
	renewed    time.Time // when the ration last allowed another
	hasTurn    bool      // the pacer has already allowed the next identify

	// Since the shard was last up:
	failures   int // connections that came to nothing
	unanswered int // those of them that got as far as to identify or resume
}

func (s *shard) run(ctx context.Context) error {
	for {
		err := s.connect(ctx)
		if remedy := fatal(err); remedy != nil {
			return remedy
		}
		select {
		case <-ctx.Done():
			return nil
		default:
			s.log.Warn("gateway connection ended", "cause", err, "will_resume", s.session != nil)
		}
	}
}

// connect makes one connection, when it may, and returns why it ended.
func (s *shard) connect(ctx context.Context) error {
	if err := clock.Sleep(ctx, s.backoff()); err != nil {
		return err
	}
	if s.session == nil {
		if err := s.awaitIdentify(ctx); err != nil {
			return err
		}
		s.session = newSession(s.cfg, s.id)
	}
	linkCtx, hangUp := context.WithCancelCause(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		s.watchIntents(linkCtx, hangUp)
	}()
	l := &link{cfg: s.cfg, session: s.session, patience: s.patience(), onUp: s.up}
	err := l.run(linkCtx, s.address())
	hangUp(nil)
	<-watched
	s.hasTurn = errors.Is(err, errNewIntents)
	s.settle(l, err)
	return err
}

func (s *shard) awaitIdentify(ctx context.Context) error {
	if s.hasTurn {
		return nil
	}
	if s.spentStart {
		if err := s.awaitRation(ctx); err != nil {
			return err
		}
		s.spentStart = false
	}
	return s.pacer.awaitTurn(ctx, s.id)
}

// watchIntents ends the connection if its intents go out of date, but not
// before the shard's turn to identify: it serves on while it queues.
func (s *shard) watchIntents(ctx context.Context, hangUp context.CancelCauseFunc) {
	select {
	case <-ctx.Done():
	case <-s.cfg.IntentsChanged:
		if s.session.intents != s.cfg.Intents() && s.pacer.awaitTurn(ctx, s.id) == nil {
			hangUp(errNewIntents)
		}
	}
}

func (s *shard) up(resumed bool) {
	s.log.Info("gateway connected", "resumed", resumed)
	s.cfg.Connected(true)
}

// settle decides, from how a connection went, how the next one starts.
func (s *shard) settle(l *link, err error) {
	s.spentStart = s.spentStart || l.greeted
	if l.up {
		s.cfg.Connected(false)
		s.failures, s.unanswered = 0, 0
	} else {
		s.failures++
		if l.greeted {
			s.unanswered++
		}
	}
	if endsSession(err) || !s.session.resumable() || s.unanswered >= maxResumes {
		s.session = nil
	}
}

func (s *shard) backoff() time.Duration {
	return max(clock.Backoff(s.failures, 250*time.Millisecond, maxRedialWait),
		clock.Backoff(s.unanswered, time.Second, maxRefusedWait))
}

func (s *shard) patience() time.Duration {
	return min(firstPatience*time.Duration(1+s.failures/2), maxPatience)
}

// address prefers the session's own resume address, but lets every second try
// go to the main one, in case it is that host which is down.
func (s *shard) address() string {
	if s.session.resumeURL != "" && s.failures%2 == 0 {
		return s.session.resumeURL
	}
	return s.cfg.Info.URL
}
