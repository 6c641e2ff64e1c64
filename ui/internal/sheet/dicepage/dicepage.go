// Package dicepage is the sheet that lets players check the dice: the seed's
// fingerprint, and each player's counts against what fair dice give.
package dicepage

import (
	"fyne.io/fyne/v2"

	"parcheesi/engine/game"
	"parcheesi/engine/library"
	"parcheesi/engine/narrate"
	"parcheesi/engine/review"
	"parcheesi/ui/internal/host"
	"parcheesi/ui/internal/sheet/seats"
	"parcheesi/ui/internal/widget/chart"
	"parcheesi/ui/internal/widget/kit"
)

// tab is the id of a tab's title.
type tab string

const (
	thisGame tab = "dicepage.tab.game"
	allGames tab = "dicepage.tab.all"
	theProof tab = "dicepage.tab.proof"
)

type page struct {
	host *host.Host
	// game is nil on a sheet for all games alone.
	game *game.Game
	tab  tab
	body *kit.Live
	// audit is nil until the player asks for one.
	audit *audit
	// copied is what was last put on the clipboard.
	copied string
}

// Open shows the dice of a game as it is now, and of all games. With a nil game it shows only the latter.
func Open(h *host.Host, g *game.Game) *kit.Modal {
	p := &page{host: h, tab: allGames}
	if g != nil {
		p.game, p.tab = g.Snapshot(), thisGame
	}
	modal := h.Open(p.build)
	modal.OnClosed = h.Watch(func(old, now *library.Snapshot) {
		if p.tab == allGames && (old.Ledger != now.Ledger || !now.Indexed) {
			p.body.Rebuild()
		}
	})
	return modal
}

func (p *page) build(*kit.Modal) kit.Sheet {
	k := p.host.Kit()
	tabs := []tab{thisGame, allGames, theProof}
	if p.game == nil {
		tabs = tabs[1:]
	}
	choice := kit.Pick(k, tabs, p.tab, func(t tab) string { return k.Words.T(string(t)) }, p.turnTo)
	p.body = k.Live(func() fyne.CanvasObject { return k.Scroll(p.buildTab(k)) })
	return kit.Sheet{Title: k.Words.T("dicepage.title"), Header: choice, Body: p.body, OwnScroll: true, Width: 920, Height: 660, Focus: choice}
}

func (p *page) turnTo(t tab) {
	p.tab = t
	// Emptied first, so that the new tab does not inherit the old one's scrolling.
	p.body.Set()
	p.body.Rebuild()
}

func (p *page) buildTab(k *kit.Kit) fyne.CanvasObject {
	switch p.tab {
	case allGames:
		return p.buildAll(k)
	case theProof:
		return p.buildProof(k)
	}
	dice, narrator := review.DiceBySeat(p.game), p.narrator()
	cards := k.Grid(10, 190)
	for seat := range p.game.Setup().Seats.All() {
		who := thrower{narrator.Name(seat), chart.Emblem(k, seat, 22), k.Theme.Seat(seat).Main, k.Theme.Seat(seat).Text, dice[seat]}
		cards.Add(who.card(k, narrator))
	}
	return k.Column(10, p.buildSeal(k), cards, k.Note(k.Words.T("dicepage.legend")))
}

func (p *page) narrator() narrate.Narrator {
	var setup game.Setup
	if p.game != nil {
		setup = p.game.Setup()
		setup.Players = p.game.Seating()
	}
	return narrate.For(p.host.Words().Language, setup.Rules, setup.Players)
}

// mostNamed bounds the cards of named people. Those with most wins come first.
const mostNamed = 10

func (p *page) buildAll(k *kit.Kit) fyne.CanvasObject {
	data := p.host.Data()
	all := data.Ledger
	switch {
	case !data.Indexed:
		return chart.Loading(k, data.Progress)
	case all.PeopleDice.Counts.Total()+all.ComputerDice.Counts.Total() == 0:
		return k.Centred(420, 0, k.Text(k.Words.T("dicepage.none")).Centre())
	}
	narrator := p.narrator()
	card := func(name string, dice review.Dice) fyne.CanvasObject {
		return thrower{name: name, fill: k.Theme.Accent, edge: k.Theme.Accent, dice: dice}.card(k, narrator)
	}
	sides := k.Grid(10, 260, card(k.Words.T("dicepage.people"), all.PeopleDice), card(k.Words.T("dicepage.computers"), all.ComputerDice))
	body := k.Column(10, sides, k.Note(k.Words.T("dicepage.legend")+" "+k.Words.T("dicepage.seeded_only")))
	if damaged := len(data.DamagedFiles()); damaged > 0 {
		body.Add(k.Note(k.Words.N("dicepage.damaged", damaged)))
	}
	if len(all.Careers) > 0 {
		named := k.Grid(10, 190)
		for _, career := range all.Careers[:min(len(all.Careers), mostNamed)] {
			player, _ := all.Get(career.Person)
			named.Add(card(seats.PersonName(k.Words, player), career.Dice))
		}
		body.Add(k.Section(k.Words.T("dicepage.named")), named)
	}
	return body
}
