package moderate

import (
	"time"

	"github.com/gridjudge/gridjudge/internal/fingerprint"
)

// A Ref names a post.
type Ref struct {
	Server string
	// Channel is the channel whose settings apply.
	Channel string
	// Place is the thread that holds the post, or else Channel.
	Place string
	ID    string
}

// A Verdict is what a post was found to be. Its value is stored.
type Verdict string

// The verdicts.
const (
	Blank      Verdict = "blank" // an edit left it without a board
	Passed     Verdict = "passed"
	Undecided  Verdict = "undecided"
	Unreadable Verdict = "unreadable"
	Repost     Verdict = "repost"
	Failed     Verdict = "failed"
	Spoiler    Verdict = "spoiler"
	Exempt     Verdict = "exempt"  // only its puzzles were learned
	Audited    Verdict = "audited" // likewise, by an audit
)

// Fails reports whether the verdict calls for the channel's OnFail.
func (v Verdict) Fails() bool { return v == Failed || v == Spoiler }

// A Mark is the bot's reaction to a post. Its value is stored.
type Mark string

// The marks.
const (
	NoMark Mark = ""
	Tick   Mark = "tick"
	Cross  Mark = "cross"
)

// Removal is how far the removal of a post has come. Its value is stored, each
// time before the step that it names is taken.
//
//	Copying → Deleting → Removed → Restored
//	    ↘        ↓
//	       Spared
type Removal string

// The stages.
const (
	NotRemoved Removal = ""
	Copying    Removal = "copying"
	Deleting   Removal = "deleting"
	Removed    Removal = "removed"
	Restored   Removal = "restored"
	Spared     Removal = "spared"
)

// Underway reports whether a removal has begun and not ended.
func (r Removal) Underway() bool { return r == Copying || r == Deleting }

// Done reports whether the bot has deleted the post.
func (r Removal) Done() bool { return r == Removed || r == Restored }

// A Record is what is remembered of a post.
type Record struct {
	Ref
	Author string
	// Revision is the time of the edit that was judged; zero before any edit.
	Revision time.Time
	Verdict  Verdict
	// Mark is the reaction that the bot has put, or may have put, on the post.
	Mark    Mark
	Removal Removal
	// PendingSince is set from a decision until it has been carried out.
	PendingSince time.Time
	// Posted says when each of the post's puzzles first stood in it.
	Posted map[fingerprint.ID]time.Time
}

// Covers reports whether nothing is left to do about the post as it was at
// revision, so that an event about it is a replay, a pin or a link preview.
func (r *Record) Covers(revision time.Time) bool {
	return r.Removal.Done() || revision.Before(r.Revision) || revision.Equal(r.Revision) && r.PendingSince.IsZero()
}

// Record returns the record of this revision. What has been done about earlier
// ones carries over.
func (p *Post) Record(verdict Verdict) *Record {
	r := &Record{Ref: p.Ref, Author: p.Author, Revision: p.Edited, Verdict: verdict}
	if p.Previous != nil {
		r.Mark, r.Removal = p.Previous.Mark, p.Previous.Removal
	}
	return r
}
