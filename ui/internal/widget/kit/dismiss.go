package kit

import "slices"

// Dismiss closes the sheet as the player does, by Escape or a button. If that
// would lose an edit, it asks first.
func (m *Modal) Dismiss() { m.askToDiscard(m.Close) }

// AskToClose runs leave, which will close the sheets, unless one of them holds
// an edit that the player wants to go on with.
func (s *Surface) AskToClose(leave func()) {
	if i := slices.IndexFunc(s.modals, (*Modal).edited); i >= 0 {
		s.modals[i].askToDiscard(leave)
	} else {
		leave()
	}
}

func (m *Modal) edited() bool { return m.Edited != nil && m.Edited() }

func (m *Modal) askToDiscard(discard func()) {
	if !m.edited() {
		discard()
		return
	}
	if m.question != nil {
		m.question.Close()
	}
	m.question = m.surface.Open(m.kit, func(asking *Modal) Sheet {
		k := m.kit()
		return k.ConfirmSheet(asking, k.DiscardQuestion(), discard)
	})
}

// DiscardQuestion asks whether an edit may be lost.
func (k *Kit) DiscardQuestion() Question {
	w := k.Words
	return Question{
		Title: w.T("discard.title"), Text: w.T("discard.text"),
		Yes: w.T("discard.yes"), No: w.T("discard.no"), Risky: true,
	}
}
