// Package engine holds the board, the rules, positions, moves and events of
// Parcheesi and its relatives. It has no clock, file or random source.
//
// A [Position] is a small comparable value that carries its [Rules]. It waits
// either for a roll or for a move. [Position.Roll] and [Position.Play] check
// their argument, and return the next position with the events that led to it.
// Their unchecked twins change a position in place and allocate nothing, for
// search and simulation. All of them share one move generator, on every [Board].
package engine
