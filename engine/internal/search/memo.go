package search

import "parcheesi/engine/internal/valuenet"

// memoSize keeps a memo within the processor's second cache.
const memoSize = 1 << 12

// memo has the odds of positions that one search has judged lately, by hash.
// Two dice reach many a position with more than one roll.
type memo struct {
	// search numbers the searches. An entry of an earlier one may be for other rules or seats.
	search  uint64
	entries [memoSize]memoEntry
}

type memoEntry struct {
	search, hash uint64
	odds         valuenet.Odds
}

// forget must be called before each search.
func (m *memo) forget() { m.search++ }

// find returns the place for the odds of a position. Unless they are known, the caller must fill it.
func (m *memo) find(hash uint64) (odds *valuenet.Odds, known bool) {
	entry := &m.entries[hash%memoSize]
	known = entry.search == m.search && entry.hash == hash
	entry.search, entry.hash = m.search, hash
	return &entry.odds, known
}
