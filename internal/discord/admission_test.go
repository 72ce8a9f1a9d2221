package discord

import (
	"context"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestMemberGetsABurstAndThenThirtyAMinute(t *testing.T) {
	a, now := admission{capacity: 1}, time.Now()
	admitted := func(every, over time.Duration) (n int) {
		for end := now.Add(over); now.Before(end); now = now.Add(every) {
			if m, refused := a.admit("ada", now); refused == nil {
				a.release(m)
				n++
			}
		}
		return n
	}
	if n := admitted(time.Millisecond, time.Second); n != 20 {
		t.Errorf("admitted %d of a burst, want 20", n)
	}
	if n := admitted(100*time.Millisecond, time.Minute); n != 30 {
		t.Errorf("admitted %d in the next minute, want 30", n)
	}
}

func TestIdleMembersAndOldInteractionsAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := admission{capacity: 2}
		busy, _ := a.admit("busy", time.Now())
		for i := range 3 * rememberedInteractions {
			id := strconv.Itoa(i)
			a.isReplay(id)
			m, _ := a.admit(id, time.Now())
			a.release(m)
			time.Sleep(time.Millisecond)
		}
		if _, kept := a.members.Get("0"); kept || a.isReplay("0") {
			t.Error("the first member or interaction is still remembered")
		}
		if m, _ := a.members.Get("busy"); m != busy || !a.isReplay(strconv.Itoa(2*rememberedInteractions)) {
			t.Error("a member at work, or a recent interaction, was forgotten")
		}
	})
}

func TestLockHeldAcrossAWaitCannotDeadlockTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		one, lock := make(gate, 1), make(chan struct{}, 1)
		done := make(chan error)
		for range 2 {
			go func() {
				done <- inTurn(t.Context(), func(ctx context.Context) error {
					lock <- struct{}{}
					defer func() { <-lock }()
					defer Waiting(ctx)()
					time.Sleep(time.Second)
					return nil
				}, one)
			}()
		}
		if first, second := <-done, <-done; first != nil || second != nil || len(one) != 0 {
			t.Errorf("errors %v and %v; %d turns still held", first, second, len(one))
		}
	})
}
