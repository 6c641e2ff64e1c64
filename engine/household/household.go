package household

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/stored"
)

// Errors of changes that are refused. A name can also give those of [game.CheckName].
var (
	ErrNoName  = errors.New("a player needs a name")
	ErrTaken   = errors.New("another player has that name")
	ErrUnknown = errors.New("there is no such player")
)

// roll is the content of players.toml.
type roll struct {
	Current ID       `toml:"current,omitempty"`
	Players []Player `toml:"player,omitempty"`
}

var rollFile = stored.Spec[roll]{Name: "players.toml", Format: 1, Limit: 4 << 20, Check: (*roll).check}

func (r *roll) check() error {
	names, ids := map[string]bool{"": true}, map[ID]bool{Guest: true, "": true}
	for i := range r.Players {
		p := &r.Players[i]
		p.Name, p.Colour, p.Die = strings.TrimSpace(p.Name), lower(p.Colour), lower(p.Die)
		if p.ID == "" { // added in an editor
			p.ID = idFor(keyOf(p.Name))
		}
		_, coloured := p.Seat()
		switch err := game.CheckName(p.Name); {
		case err != nil:
			return err
		case names[keyOf(p.Name)] || ids[p.ID]:
			return fmt.Errorf("player %d needs a name and an id of their own", i+1)
		case p.Colour != "" && !coloured, p.Die != "" && !slices.Contains(dice.Looks(), p.Die), p.HeadStart > game.MaxHeadStart:
			return fmt.Errorf("player %d has an unknown colour, die or head start", i+1)
		}
		names[keyOf(p.Name)], ids[p.ID] = true, true
	}
	return nil
}

func lower[Text ~string](text Text) Text { return Text(strings.ToLower(string(text))) }

// Household is the players of one data folder. It belongs to the UI thread.
// Trouble with the disk is told to the folder, and is no error here.
type Household struct {
	file *stored.File[roll]
	// recorded has the names in the records.
	recorded  []string
	rivalries map[[2]Contender]Rivalry
	listeners []*func()
}

// Open returns the household of a folder. It reads nothing yet.
func Open(folder *stored.Folder) *Household { return &Household{file: stored.Open(folder, rollFile)} }

// List returns the players as they are now.
func (h *Household) List() *List { return listOf(h.file.Get(), h.recorded) }

// Current is [List.Current].
func (h *Household) Current() Player { return h.List().Current() }

// Learn keeps what the household needs of the records while no ledger is at
// hand, which is who is in them and the rivalries, and tells the listeners.
func (h *Household) Learn(ledger *Ledger) {
	h.recorded, h.rivalries = ledger.recorded, ledger.rivalries
	for _, listener := range slices.Clone(h.listeners) {
		(*listener)()
	}
}

// Listen calls the listener after each [Household.Learn], until stop is called.
func (h *Household) Listen(listener func()) (stop func()) {
	h.listeners = append(h.listeners, &listener)
	return func() { h.listeners = slices.DeleteFunc(h.listeners, func(l *func()) bool { return l == &listener }) }
}

// update gives a change the file's newest content, and the list that it makes.
func (h *Household) update(change func(r *roll, l *List) error) error {
	recorded := h.recorded
	return h.file.Update(func(r *roll) error { return change(r, listOf(*r, recorded)) })
}

// edit changes one player, who is stored from then on.
func (h *Household) edit(id ID, change func(p *Player, r *roll, l *List) error) error {
	return h.update(func(r *roll, l *List) error {
		player, known := l.Get(id)
		if !known || id == Guest {
			return ErrUnknown
		}
		if err := change(&player, r, l); err != nil {
			return err
		}
		r.put(player, l)
		return nil
	})
}

// put keeps the current player current, although storing another may change the list's order.
func (r *roll) put(player Player, l *List) {
	if first := l.Current(); len(r.Players) == 0 && first.ID != Guest && !slices.Contains(player.IDs(), first.ID) {
		r.Players = append(r.Players, first)
	}
	if at := slices.IndexFunc(r.Players, func(p Player) bool { return p.ID == player.ID }); at >= 0 {
		r.Players[at] = player
	} else {
		r.Players = append(r.Players, player)
	}
}

// Choose makes a player, or the guest, the current one.
func (h *Household) Choose(id ID) error {
	if id == Guest {
		return h.update(func(r *roll, _ *List) error {
			r.Current = Guest
			return nil
		})
	}
	return h.edit(id, func(p *Player, r *roll, _ *List) error {
		r.Current = p.ID
		return nil
	})
}

// CheckName says why a name cannot be given to a player, or with an empty id to a new one.
func (l *List) CheckName(id ID, name string) error {
	if keyOf(name) == "" {
		return ErrNoName
	}
	if at, taken := l.byName[keyOf(name)]; taken && l.Players[at].ID != id {
		return ErrTaken
	}
	return game.CheckName(strings.TrimSpace(name))
}

// Add adds a player.
func (h *Household) Add(name string, favourites Favourites) (added Player, err error) {
	err = h.update(func(r *roll, l *List) error {
		if err := l.CheckName("", name); err != nil {
			return err
		}
		added = l.newcomer(name)
		added.Favourites = favourites
		r.put(added, l)
		return nil
	})
	return added, err
}

// SetFavourites replaces a player's favourites.
func (h *Household) SetFavourites(id ID, favourites Favourites) error {
	return h.edit(id, func(p *Player, _ *roll, _ *List) error {
		p.Favourites = favourites
		return nil
	})
}

// Rename gives a player another name. Their games stay theirs, even if someone else takes the old one.
func (h *Household) Rename(id ID, name string, now time.Time) error {
	return h.edit(id, func(p *Player, _ *roll, l *List) error {
		if err := l.CheckName(p.ID, name); err != nil {
			return err
		}
		if keyOf(name) != keyOf(p.Name) {
			p.Former = append(p.Former, FormerName{p.Name, stamp(now)})
		}
		p.Name = strings.TrimSpace(name)
		return nil
	})
}

// Merge makes two players one, with the name and favourites of into. If either
// has started afresh, that is undone, so that no game goes missing.
func (h *Household) Merge(from, into ID, now time.Time) error {
	return h.edit(into, func(p *Player, r *roll, l *List) error {
		other, known := l.Get(from)
		if !known || from == Guest || other.ID == p.ID {
			return ErrUnknown
		}
		p.Resets = nil
		p.Merged = slices.Concat(p.Merged, other.IDs())
		p.Former = slices.Concat(p.Former, other.Former, []FormerName{{other.Name, stamp(now)}})
		p.Claims = slices.Concat(p.Claims, other.Claims)
		r.drop(other.ID)
		return nil
	})
}

func (r *roll) drop(id ID) {
	r.Players = slices.DeleteFunc(r.Players, func(p Player) bool { return p.ID == id })
}

// Reset has a player start afresh.
func (h *Household) Reset(id ID, now time.Time) error {
	return h.edit(id, func(p *Player, _ *roll, _ *List) error {
		p.Resets = append(p.Resets, stamp(now))
		return nil
	})
}

// UndoReset brings back the games that a player's last fresh start put away.
func (h *Household) UndoReset(id ID) error {
	return h.edit(id, func(p *Player, _ *roll, _ *List) error {
		p.Resets = p.Resets[:max(len(p.Resets)-1, 0)]
		return nil
	})
}

// Remove forgets what is stored of a player. It is for one whom no record names.
func (h *Household) Remove(id ID) error {
	return h.update(func(r *roll, _ *List) error {
		r.drop(id)
		return nil
	})
}

// Claim gives seats that were played as a guest to a player, or back to the [Guest].
func (h *Household) Claim(id ID, claims ...Claim) error {
	given := map[Claim]bool{}
	for _, claim := range claims {
		given[claim] = true
	}
	return h.update(func(r *roll, l *List) error {
		player, known := l.Get(id)
		if !known {
			return ErrUnknown
		}
		if id != Guest {
			r.put(player, l)
		}
		for i := range r.Players {
			p := &r.Players[i]
			if p.Claims = slices.DeleteFunc(p.Claims, func(c Claim) bool { return given[c] }); p.ID == player.ID {
				p.Claims = append(p.Claims, claims...)
			}
		}
		return nil
	})
}

// stamp is as fine as a record's time.
func stamp(t time.Time) time.Time { return t.UTC().Truncate(time.Second) }
