package ruleedit

import (
	"errors"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/kit"
	"parcheesi/ui/internal/rulebook"
	"parcheesi/ui/internal/words"
)

func (e *editor) switches() fyne.CanvasObject {
	k, w := e.Kit(), rulebook.Words(e.Words(), e.draft.Rules)
	body := k.Column(7)
	for _, topic := range rulebook.Topics() {
		body.Add(k.Pad(0, 4, k.Row(8, topic.Picture(k, 36), kit.Grow(k.Section(topic.Name(w))))))
		for i, s := range topic.Switches() {
			if i > 0 {
				body.Add(k.Rule())
			}
			body.Add(e.row(w, s))
		}
	}
	return body
}

func (e *editor) row(w words.Words, s engine.Switch) fyne.CanvasObject {
	k, rules, values := e.Kit(), e.draft.Rules, s.Values()
	options := make([]kit.Option, len(values))
	for i, value := range values {
		_, err := rules.With(s, value)
		options[i] = kit.Option{Label: valueName(w, value), Disabled: err != nil}
	}
	choice := k.Choice(options, slices.Index(values, rules.Value(s)), func(i int) {
		if changed, err := rules.With(s, values[i]); err == nil {
			e.change(changed)
		}
	})

	name := k.Row(8, k.Text(switchName(w, s)).Bold())
	if rules.Value(s) != rules.Base.Rules().Value(s) {
		name.Add(k.Tag(w.T("rules.editor.changed"), k.Theme.Accent, k.Theme.OnAccent))
	}
	// A switch that is off is best explained by what turning it on would do.
	var says string
	if value := rules.Value(s); value == "off" {
		says = w.T("rules.editor.if_on", words.Args{"Says": rulebook.Says(w, rules, s, "on")})
	} else {
		says = rulebook.Says(w, rules, s, value)
	}
	row := k.Column(0, k.Beside(name, choice), k.Note(says))
	for _, reason := range reasons(w, rules, s) {
		row.Add(k.Note(reason).Bold())
	}
	return row
}

func isToggle(s engine.Switch) bool { return slices.Contains(s.Values(), "on") }

func switchName(w words.Words, s engine.Switch) string { return w.T("rules.name." + string(s)) }

func valueName(w words.Words, value string) string {
	if id := "rules.value." + value; w.Has(id) {
		return w.T(id)
	}
	return value // a number
}

// reasons says why some values of a switch cannot be chosen, once for each cause.
func reasons(w words.Words, rules engine.Rules, s engine.Switch) []string {
	type cause struct{ needs, allowed string }
	var causes []cause
	barred := map[cause][]string{}
	for _, value := range s.Values() {
		_, err := rules.With(s, value)
		if conflict, ok := errors.AsType[*engine.Conflict](err); ok {
			c := cause{switchName(w, conflict.Needs), valueList(w, conflict.Allowed, " "+w.T("rules.editor.or")+" ")}
			if barred[c] = append(barred[c], value); len(barred[c]) == 1 {
				causes = append(causes, c)
			}
		}
	}
	id := "rules.editor.needs"
	if isToggle(s) {
		id = "rules.editor.needs_toggle"
	}
	var texts []string
	for _, c := range causes {
		texts = append(texts, w.T(id, words.Args{"Values": valueList(w, barred[c], ", "), "Needs": c.needs, "Allowed": c.allowed}))
	}
	return texts
}

func valueList(w words.Words, values []string, separator string) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = valueName(w, value)
	}
	return strings.Join(names, separator)
}
