package household

import (
	"errors"
	"slices"
	"strings"
	"time"

	"parcheesi/engine/textfile"
)

// Errors of changes that are refused. A name can also give those of [game.CheckName].
var (
	ErrNoName  = errors.New("a player needs a name")
	ErrTaken   = errors.New("another player has that name")
	ErrUnknown = errors.New("there is no such player")
)

// Roster makes changes to the players of a [Book]. Its List follows them.
type Roster struct {
	*List
	book *Book
}

// Roster returns the editor of a book, which knows the people of the same records as the list.
func (l *List) Roster(book *Book) *Roster { return &Roster{l.With(*book), book} }

// edit changes one player, who is stored from then on.
func (r *Roster) edit(id ID, change func(*Player)) error {
	player, known := r.Get(id)
	if !known || id == Guest {
		return ErrUnknown
	}
	change(&player)
	r.put(player)
	return nil
}

// put keeps the current player current, although storing another may change the list's order.
func (r *Roster) put(player Player) {
	b := r.book
	if first := r.Current(); len(b.Players) == 0 && first.ID != Guest && !slices.Contains(player.IDs(), first.ID) {
		b.Players = append(b.Players, first)
	}
	if at := slices.IndexFunc(b.Players, func(p Player) bool { return p.ID == player.ID }); at >= 0 {
		b.Players[at] = player
	} else {
		b.Players = append(b.Players, player)
	}
	r.List = r.With(*b)
}

// Choose makes a player, or the guest, the current one.
func (r *Roster) Choose(id ID) error {
	if id == Guest {
		r.book.Current = Guest
		return nil
	}
	return r.edit(id, func(p *Player) { r.book.Current = p.ID })
}

// Add adds a player.
func (r *Roster) Add(name string, favourites Favourites) error {
	if err := r.CheckName("", name); err != nil {
		return err
	}
	added := r.newcomer(name)
	added.Favourites = favourites
	r.put(added)
	return nil
}

// SetFavourites replaces a player's favourites.
func (r *Roster) SetFavourites(id ID, favourites Favourites) error {
	return r.edit(id, func(p *Player) { p.Favourites = favourites })
}

// Rename gives a player another name. Their games stay theirs, even if someone else takes the old one.
func (r *Roster) Rename(id ID, name string, now time.Time) error {
	if err := r.CheckName(id, name); err != nil {
		return err
	}
	return r.edit(id, func(p *Player) {
		if textfile.Fold(name) != textfile.Fold(p.Name) {
			p.Former = append(p.Former, FormerName{p.Name, stamp(now)})
		}
		p.Name = strings.TrimSpace(name)
	})
}

// Merger is two players as they were before they became one.
type Merger struct {
	From, Into Player
	At         time.Time
}

func (m Merger) formerNames() []FormerName {
	return append(slices.Clone(m.From.Former), FormerName{m.From.Name, stamp(m.At)})
}

// Merge makes two players one, with the name and favourites of Into. If either
// has started afresh, that is undone, so that no game goes missing.
func (r *Roster) Merge(m Merger) error {
	from, known := r.Get(m.From.ID)
	if into, _ := r.Get(m.Into.ID); !known || from.ID == Guest || from.ID == into.ID {
		return ErrUnknown
	}
	m.From = from
	return r.edit(m.Into.ID, func(p *Player) {
		p.Resets = nil
		p.Merged = slices.Concat(p.Merged, from.IDs())
		p.Former = slices.Concat(p.Former, m.formerNames())
		p.Claims = slices.Concat(p.Claims, from.Claims)
		r.drop(from.ID)
	})
}

// Unmerge parts two players again. What has been done to Into since then stays.
func (r *Roster) Unmerge(m Merger) error {
	if _, taken := r.byName[textfile.Fold(m.From.Name)]; taken {
		return ErrTaken
	}
	err := r.edit(m.From.ID, func(p *Player) {
		p.Resets = slices.Concat(m.Into.Resets, p.Resets)
		p.Merged = slices.DeleteFunc(p.Merged, func(id ID) bool { return slices.Contains(m.From.IDs(), id) })
		p.Claims = slices.DeleteFunc(p.Claims, func(c Claim) bool { return slices.Contains(m.From.Claims, c) })
		p.Former = slices.DeleteFunc(p.Former, func(f FormerName) bool {
			return slices.ContainsFunc(m.formerNames(), func(given FormerName) bool { return given.Name == f.Name && given.Until.Equal(f.Until) })
		})
	})
	if err == nil {
		r.put(m.From)
	}
	return err
}

func (r *Roster) drop(id ID) {
	r.book.Players = slices.DeleteFunc(r.book.Players, func(p Player) bool { return p.ID == id })
}

// Reset has a player start afresh.
func (r *Roster) Reset(id ID, now time.Time) error {
	return r.edit(id, func(p *Player) { p.Resets = append(p.Resets, stamp(now)) })
}

// UndoReset brings back the games that a player's last fresh start put away.
func (r *Roster) UndoReset(id ID) error {
	return r.edit(id, func(p *Player) { p.Resets = p.Resets[:max(len(p.Resets)-1, 0)] })
}

// Remove forgets what is stored of a player. It is for one whom no record names.
func (r *Roster) Remove(id ID) error {
	r.drop(id)
	r.List = r.With(*r.book)
	return nil
}

// Claim gives seats that were played as a guest to a player, or back to the [Guest].
func (r *Roster) Claim(id ID, claims ...Claim) error {
	if _, known := r.Get(id); !known {
		return ErrUnknown
	}
	given := map[Claim]bool{}
	for _, claim := range claims {
		given[claim] = true
	}
	for i := range r.book.Players {
		p := &r.book.Players[i]
		p.Claims = slices.DeleteFunc(p.Claims, func(c Claim) bool { return given[c] })
	}
	r.List = r.With(*r.book)
	if id == Guest {
		return nil
	}
	return r.edit(id, func(p *Player) { p.Claims = append(p.Claims, claims...) })
}

// stamp is as fine as a record's time.
func stamp(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }
