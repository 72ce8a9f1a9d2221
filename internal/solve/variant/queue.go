package variant

import "math/bits"

// A queue holds each of the numbers below its capacity at most once, first in,
// first out.
type queue struct {
	ring       []int32
	queued     []bool
	head, tail int
}

func newQueue(capacity int) queue {
	return queue{ring: make([]int32, 1<<bits.Len(uint(capacity))), queued: make([]bool, capacity)}
}

func (q *queue) isEmpty() bool { return q.head == q.tail }

func (q *queue) push(n int32) {
	// The ring has a spare slot, so writing regardless saves a wayward branch.
	q.ring[q.tail&(len(q.ring)-1)] = n
	q.tail += oneIf(!q.queued[n])
	q.queued[n] = true
}

func (q *queue) pop() int32 {
	n := q.ring[q.head&(len(q.ring)-1)]
	q.head++
	q.queued[n] = false
	return n
}

// oneIf compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
