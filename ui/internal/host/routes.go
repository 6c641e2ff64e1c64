package host

import (
	"parcheesi/engine"
	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/library"
	"parcheesi/engine/review"
)

// Page is a screen, or a sheet that every screen can open.
type Page uint8

// The pages, each with the fields of a [Route] that it reads.
const (
	Start Page = iota
	NewGame
	Play      // File, which the table closes when it is left
	Open      // Path: go on with the game in a record
	Review    // Path, and Steps if it is not to open at the end
	Household // Person, if it is to open at their page
	Analysis  // on the position of the table, or of an [Analysable] screen
	Tour      // Game, if one of the tour has just been finished
	Puzzles
	Drill // Slip and Rules: puzzles that tempt to one kind of mistake
	Learn
	Cure // Slip and Rules: the lesson on one kind of mistake
	PastGames
	Settings
	Keys
)

// Route leads from any screen to another, without their packages importing each other.
type Route struct {
	Page   Page
	File   *library.GameFile
	Path   string
	Steps  int
	Person household.ID
	Game   game.ID
	Slip   review.Slip
	Rules  engine.Rules
}

// Go follows a route.
func (h *Host) Go(route Route) {
	switch route.Page {
	case Start, NewGame:
		h.origin = Route{}
	case Household, Tour:
		h.origin = Route{Page: route.Page, Person: route.Person}
	}
	h.Navigate(route)
}

// To returns a button's way to a page that needs nothing more.
func (h *Host) To(page Page) func() { return func() { h.Go(Route{Page: page}) } }

// Back leaves a review, the puzzles or the lessons for where the player came from.
func (h *Host) Back() { h.Go(h.origin) }

// Begin brings a new game to the table.
func (h *Host) Begin(g *game.Game) { h.Go(Route{Page: Play, File: h.Library.Create(g)}) }

// Analysable is a screen that shows a position, on which the analysis board opens.
type Analysable interface {
	Situation() engine.Situation
	// Return shows the screen again, as it was left.
	Return()
}

// Copy puts a position and its roll on the clipboard, and says so.
func (h *Host) Copy(situation engine.Situation) {
	h.App.Clipboard().SetContent(situation.String())
	h.Notify(h.Words().T("table.copied"))
}
