package household

import (
	"cmp"
	"hash/crc32"
	"slices"

	"parcheesi/engine"
	"parcheesi/engine/dice"
	"parcheesi/engine/game"
)

// Face is the id of a person's portrait: an animal that is none of the computers'.
type Face string

// FreeFaces returns those that anyone can have, in the order in which to offer them.
func FreeFaces() []Face {
	return []Face{"fox", "bear", "rabbit", "panda", "dog", "lion", "pig", "mouse", "koala", "monkey", "sheep", "hedgehog"}
}

// Faces returns every face: the free ones, and then those of the [Prizes].
func Faces() []Face {
	faces := FreeFaces()
	for _, prize := range Prizes() {
		if prize.Face != "" {
			faces = append(faces, prize.Face)
		}
	}
	return faces
}

// Portrait returns the player's chosen face, or else the one that their list gives them.
func (p Player) Portrait() Face { return cmp.Or(p.Face, p.usualFace, usualFace(p.ID, nil)) }

// usualFace follows from the id, so that it stays a player's own, and is none of those taken while any is left.
func usualFace(id ID, taken map[Face]bool) Face {
	free := FreeFaces()
	first := int(crc32.ChecksumIEEE([]byte(id)) % uint32(len(free)))
	for i := range free {
		if face := free[(first+i)%len(free)]; !taken[face] {
			return face
		}
	}
	return free[first]
}

func (l *List) giveFaces() {
	taken := map[Face]bool{}
	for _, player := range l.Players {
		taken[player.Face] = true
	}
	for i := range l.Players {
		if p := &l.Players[i]; p.Face == "" {
			p.usualFace = usualFace(p.ID, taken)
			taken[p.usualFace] = true
		}
	}
}

// Portraits returns the face of each person at a table, and none for a computer.
// A guest gets one that nobody else there has.
func (l *List) Portraits(seats engine.SeatSet, players game.Seating) (faces [engine.MaxSeats]Face) {
	for seat := range seats.All() {
		if player := l.Seated(players[seat]); player.ID != Guest && player.ID != "" {
			faces[seat] = player.Portrait()
		}
	}
	spare := slices.DeleteFunc(FreeFaces(), func(face Face) bool { return slices.Contains(faces[:], face) })
	for seat := range seats.All() {
		if !players[seat].Computer && faces[seat] == "" {
			faces[seat] = spare[seat]
		}
	}
	return faces
}

// Seated returns who a game's player is today: one of the list, a newcomer to it, the guest, or for a computer the zero Player.
func (l *List) Seated(player game.Player) Player {
	if player.Computer {
		return Player{}
	}
	if known, found := l.Named(player.Name); found {
		return known
	}
	return l.newcomer(player.Name)
}

// Earned is a person's stars of the tour, and the puzzles that they have solved.
type Earned struct{ Stars, Puzzles int }

// Prize is a face or a look of dice that has to be earned.
type Prize struct {
	Face  Face
	Die   dice.Look
	Needs Earned
}

// Prizes returns them all, those for stars and then those for puzzles, each the nearest first.
// None needs more stars than the tour has stages, since a child with a helping hand earns one a stage.
func Prizes() []Prize {
	return []Prize{
		{Face: "tiger", Needs: Earned{Stars: 5}}, {Die: dice.Gold, Needs: Earned{Stars: 12}}, {Face: "dragon", Needs: Earned{Stars: 20}},
		{Die: dice.Rainbow, Needs: Earned{Puzzles: 5}}, {Face: "unicorn", Needs: Earned{Puzzles: 15}},
	}
}

// Reaches reports whether a prize has been earned.
func (e Earned) Reaches(prize Prize) bool {
	return e.Stars >= prize.Needs.Stars && e.Puzzles >= prize.Needs.Puzzles
}
