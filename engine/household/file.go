package household

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"parcheesi/engine/dice"
	"parcheesi/engine/game"
	"parcheesi/engine/textfile"
)

// Book is the content of players.toml.
type Book struct {
	Current ID       `toml:"current,omitempty"`
	Players []Player `toml:"player,omitempty"`
}

// File describes players.toml.
var File = textfile.StructSpec("players.toml", 2, 4<<20, (*Book).check)

func (b *Book) check(c textfile.Checker) {
	names, ids := map[string]bool{"": true}, map[ID]bool{Guest: true}
	free := func(name string) bool { return !names[textfile.Fold(name)] && game.CheckName(name) == nil }
	b.Current = textfile.Lower(b.Current)
	for i := range b.Players {
		p, entry := &b.Players[i], c.Entry("player", i)
		p.check(entry)
		if !free(p.Name) {
			textfile.Wrong(entry, "name", p.Name, "")
			// Their last name but one keeps the rest of them.
			if len(p.Former) == 0 || !free(p.Former[len(p.Former)-1].Name) {
				*p = Player{}
				continue
			}
			p.Name = p.Former[len(p.Former)-1].Name
		}
		if ids[p.ID] {
			textfile.Wrong(entry, "id", p.ID, "")
			p.ID = ""
		}
		if p.ID == "" { // added in an editor
			p.ID = freeID(p.firstName(), func(id ID) bool { return ids[id] })
		}
		names[textfile.Fold(p.Name)], ids[p.ID] = true, true
	}
	b.Players = slices.DeleteFunc(b.Players, func(p Player) bool { return p.ID == "" })
}

func (p *Player) firstName() string {
	if len(p.Former) > 0 {
		return p.Former[0].Name
	}
	return p.Name
}

func (p *Player) check(c textfile.Checker) {
	p.ID, p.Name = textfile.Lower(p.ID), strings.TrimSpace(p.Name)
	p.Face = textfile.OneOf(c, "face", p.Face, append(Faces(), "")...)
	p.Colour = textfile.OneOf(c, "colour", p.Colour, append(Colours(), "")...)
	p.Die = textfile.OneOf(c, "die", p.Die, append(dice.AllLooks(), "")...)
	if p.HeadStart > game.MaxHeadStart {
		textfile.Wrong(c, "head_start", p.HeadStart, fmt.Sprintf("0–%d", game.MaxHeadStart))
		p.HeadStart = 0
	}
	for i := range p.Claims {
		claim := &p.Claims[i]
		claim.Game, claim.Colour = textfile.Lower(claim.Game), textfile.OneOf(c.Entry("claim", i), "colour", claim.Colour, Colours()...)
	}
	p.Claims = slices.DeleteFunc(p.Claims, func(c Claim) bool { return c.Colour == "" })
	// Without a name it would claim the guests' games.
	p.Former = slices.DeleteFunc(p.Former, func(f FormerName) bool { return textfile.Fold(f.Name) == "" })
	p.Resets = slices.DeleteFunc(p.Resets, time.Time.IsZero)
	p.Merged = slices.DeleteFunc(p.Merged, func(id ID) bool { return id == "" })
}
