package library

import (
	"slices"

	"parcheesi/engine/game"
	"parcheesi/engine/household"
	"parcheesi/engine/houserules"
	"parcheesi/engine/league"
	"parcheesi/engine/lesson"
	"parcheesi/engine/puzzle"
	"parcheesi/engine/review"
	"parcheesi/engine/textfile"
	"parcheesi/engine/tour"
)

// Snapshot is the data folder at one moment. It never changes, and never touches the disk.
type Snapshot struct {
	// Indexed is set once the games have been read. Until then there are no Records, and Progress goes from 0 to 1.
	Indexed  bool
	Progress float32
	// Records has each game once, and each file that holds none, the last played first.
	Records []*Record
	// People follows an edit at once, and the Ledger a moment later.
	People *household.List
	Ledger *household.Ledger

	League  league.Book
	Tour    tour.Book
	Puzzles puzzle.Book
	Lessons lesson.Book
	Rules   houserules.Collection

	// Deleted and Mergers have what can still be undone, the latest last.
	Deleted []*Deletion
	Mergers []household.Merger
	// Troubles has what the player should be told. A damaged game is not among them: its Record says so.
	Troubles []textfile.Trouble

	// files has every record, copies included.
	files         []*entry
	indexTroubles []textfile.Trouble
	// outside has rules that were read from a file elsewhere.
	outside houserules.Choice
}

// Record is a game and its file.
type Record struct {
	review.Result
	Path string
	// Damaged is set for a file that cannot be opened, and Newer too if the reason
	// is its version. The Result is then of its good part, and zero if there is none.
	Damaged, Newer bool
}

// Record returns a game's, or nil.
func (s *Snapshot) Record(id game.ID) *Record {
	if at := slices.IndexFunc(s.Records, func(r *Record) bool { return r.ID == id }); at >= 0 {
		return s.Records[at]
	}
	return nil
}

// Unfinished returns up to so many games that can be gone on with, the last played first.
func (s *Snapshot) Unfinished(most int) (games []*Record) {
	for _, record := range s.Records {
		if !record.Damaged && !record.Finished && len(games) < most {
			games = append(games, record)
		}
	}
	return games
}

// Series returns how each series stands, the latest last.
func (s *Snapshot) Series() []league.Standing { return s.League.Standings(s.Ledger) }

// FindRules returns the rules of a key. It knows a file from elsewhere once [Library.OpenRules] has read it.
func (s *Snapshot) FindRules(key string) (houserules.Choice, bool) {
	if found, ok := s.Rules.Find(key); ok {
		return found, true
	}
	return s.outside, key != "" && key == s.outside.Key
}

// Copies returns the files that hold a record's game, its own among them.
func (s *Snapshot) Copies(record *Record) (paths []string) {
	if record.ID == "" {
		return []string{record.Path}
	}
	for _, file := range s.files {
		if file.ID == record.ID {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// DamagedFiles returns every record that cannot be opened, also where a sound copy stands for it.
func (s *Snapshot) DamagedFiles() (paths []string) {
	for _, file := range s.files {
		if file.Damaged {
			paths = append(paths, file.Path)
		}
	}
	return paths
}

// Earned counts a player's stars of the tour, and the puzzles that they have solved.
func (s *Snapshot) Earned(player household.Player) household.Earned {
	stars, _ := s.Tour.Progress(s.People, player.ID).Count()
	solved := s.Puzzles.Total(player)
	return household.Earned{Stars: stars, Puzzles: solved.Solved + len(solved.Days)}
}
