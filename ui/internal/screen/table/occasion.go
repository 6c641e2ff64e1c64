package table

// Occasion is something larger that a game is part of, such as a stage of the
// tour. Its texts are functions, since the language may change. Any field may be nil.
type Occasion struct {
	// Title and Subtitle head the table in place of the rules' name.
	Title, Subtitle func() string
	// Back is the header's way back to an occasion that sets the game a goal. Such a game has no last round.
	Back func()
	// Score stands under the podium's headline, and follows the data folder.
	Score func() string
	// Onward takes the place of Play again on the podium, and OnwardLabel names it.
	Onward      func()
	OnwardLabel func() string
}

// PartOf makes the game part of an occasion. Call it before the table is shown.
func (t *Table) PartOf(occasion Occasion) { *t.occasion = occasion }
