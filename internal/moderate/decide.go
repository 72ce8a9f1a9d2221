package moderate

import "github.com/gridjudge/gridjudge/internal/judge"

// A Reprieve is why a failing post gets a reply though the channel removes them.
type Reprieve uint8

// The reprieves. The last three come up only while removing.
const (
	NoReprieve Reprieve = iota
	NoLogChannel
	OlderThanWatch
	OpensThread
	HoldsOtherBoards
	SparedBefore
	EditedAfterCopy
	CopyFailed
	CannotDelete
	DeletedFirst
)

// A Decision is the state that a post should be brought to. It does not depend
// on what was done about earlier revisions, so carrying it out twice is safe.
type Decision struct {
	Verdict Verdict
	// Board is what the verdict is about; zero if the post holds none.
	Board Board
	// Failing lists every board that does not meet the requirement.
	Failing []Board
	// Original is the earliest post of a Repost.
	Original Sighting

	Mark Mark
	// Reply, Log and Remove say whether the post should have a reply, have a
	// log entry, and be removed. A removal writes its own entry.
	Reply, Log, Remove bool
	Reprieve           Reprieve
}

// Decide returns what to do about a post.
func Decide(policy Policy, post *Post, history History) Decision {
	switch {
	case len(post.Boards) == 0:
		return Decision{Verdict: Blank}
	case post.Exempt:
		return Decision{Verdict: Exempt, Board: post.Boards[0]}
	}
	f := find(policy.Watch, post, history)
	d := f.verdict()
	d.Log = policy.LogChannel != "" && d.worthLogging(policy.Watch)
	switch {
	case policy.OnFail == Log:
	case !d.Verdict.Fails():
		d.Reply = d.Verdict == Repost || d.Verdict == Unreadable
		if len(f.tickable) == len(post.Boards) {
			d.Mark = Tick
		}
	case policy.OnFail == React:
		d.Mark = Cross
	case policy.OnFail == Remove:
		d.Remove = true
		if why := reprieve(policy, post, f); why != NoReprieve {
			d = d.Spare(why)
		}
	default:
		d.Reply = true
	}
	return d
}

// Spare turns a removal into a reply.
func (d Decision) Spare(why Reprieve) Decision {
	d.Remove, d.Reply, d.Reprieve = false, true, why
	return d
}

// worthLogging keeps the log to what went wrong and, in a submissions channel,
// the puzzles that were accepted.
func (d Decision) worthLogging(watch Watch) bool {
	accepted := d.Verdict == Passed && watch.Require == judge.RequireUnique && d.Board.isPuzzle()
	return accepted || d.Verdict.Fails() || d.Verdict == Repost || d.Verdict == Unreadable && watch.OnFail == Log
}

func reprieve(policy Policy, post *Post, f findings) Reprieve {
	was := post.Previous
	switch {
	case policy.LogChannel == "":
		return NoLogChannel
	case policy.BeganAfter(post.Created):
		return OlderThanWatch
	case post.OpensThread:
		return OpensThread
	case len(f.spoilers)+len(f.failing) < len(post.Boards):
		return HoldsOtherBoards
	case was != nil && was.Removal == Spared:
		return SparedBefore
	case was != nil && was.Removal.Underway() && post.Edited.After(was.Revision):
		return EditedAfterCopy
	default:
		return NoReprieve
	}
}

// findings sorts a post's boards by what they are.
type findings struct {
	spoilers, failing, unreadable, undecided, passing []Board
	// tickable and repost are among the passing boards.
	tickable []Board
	repost   Board
	original Sighting
}

func find(watch Watch, post *Post, history History) (f findings) {
	spoilers := post.spoilers(history)
	for _, b := range post.Boards {
		switch outcome := b.Judged.Meets(watch.Require); {
		case b.Judged.Err != nil:
			f.unreadable = append(f.unreadable, b)
		case watch.Spoilers && spoilers[b]:
			f.spoilers = append(f.spoilers, b)
		case outcome == judge.Unmet:
			f.failing = append(f.failing, b)
		case outcome == judge.Undecided:
			f.undecided = append(f.undecided, b)
		default:
			f.passing = append(f.passing, b)
		}
	}
	for _, b := range f.passing {
		if b.earnsTick() {
			f.tickable = append(f.tickable, b)
		}
		if original, ok := post.Original(b, history); ok && watch.Reposts && f.repost == (Board{}) {
			f.repost, f.original = b, original
		}
	}
	return f
}

// verdict picks the gravest finding, as a post gets one reply at most.
func (f findings) verdict() Decision {
	switch {
	case f.spoilers != nil:
		return Decision{Verdict: Spoiler, Board: f.spoilers[0], Failing: f.failing}
	case f.failing != nil:
		return Decision{Verdict: Failed, Board: f.failing[0], Failing: f.failing}
	case f.unreadable != nil:
		return Decision{Verdict: Unreadable, Board: f.unreadable[0]}
	case f.repost != Board{}:
		return Decision{Verdict: Repost, Board: f.repost, Original: f.original}
	case f.undecided != nil:
		return Decision{Verdict: Undecided, Board: f.undecided[0]}
	default:
		return Decision{Verdict: Passed, Board: f.passing[0]}
	}
}
