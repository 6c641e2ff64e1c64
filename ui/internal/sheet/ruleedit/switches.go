package ruleedit

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"parcheesi/engine"
	"parcheesi/ui/internal/sheet/rulebook"
	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/words"
)

// topics sets the list of topics beside the switches of the chosen one.
func (e *editor) topics() fyne.CanvasObject {
	k, w, topics := e.Kit(), rulebook.Words(e.Words(), e.draft.Rules), rulebook.Topics()
	list := k.List(k.Em(20)+k.Px(22), func(index int) fyne.CanvasObject { return e.topicRow(w, topics[index]) })
	page := k.Live(func() fyne.CanvasObject { return k.Scroll(e.switches(w, topics[e.topic])) })
	list.OnSelected = func(index int) {
		e.topic = index
		page.Set() // so that the new topic does not inherit the old one's scrolling
		page.Rebuild()
	}
	list.OnOpened = func(int) { k.FocusFirst(page) }
	list.Reset(len(topics), e.topic)
	return k.Pad(0, 4, k.Columns(20, k.Sized(90+110*k.TextScale, 0, list), kit.Grow(page)))
}

// topicRow counts the topic's switches that differ from the preset.
func (e *editor) topicRow(w words.Words, topic rulebook.Topic) fyne.CanvasObject {
	k := e.Kit()
	row := k.Row(6, topic.Picture(k, 30), kit.Grow(k.Text(topic.Name(w)).Bold().Lines(1)))
	elsewhere := func(s engine.Switch) bool { return !slices.Contains(topic.Switches(), s) }
	if changed := slices.DeleteFunc(e.draft.Rules.Changes(), elsewhere); len(changed) > 0 {
		row.Add(k.Tag(strconv.Itoa(len(changed)), k.Theme.Accent, k.Theme.OnAccent))
	}
	return k.Pad(7, 0, row)
}

func (e *editor) switches(w words.Words, topic rulebook.Topic) fyne.CanvasObject {
	k := e.Kit()
	body := k.Column(8)
	for i, s := range topic.Switches() {
		if i > 0 {
			body.Add(k.Rule())
		}
		body.Add(e.row(w, s))
	}
	return body
}

// set changes a switch, and tells of the others that had to follow, which may be out of sight.
func (e *editor) set(w words.Words, s engine.Switch, value string) {
	before := e.draft.Rules
	rules, err := before.With(s, value)
	if err != nil {
		return
	}
	var followed []string
	for _, other := range engine.AllSwitches() {
		if other != s && rules.Value(other) != before.Value(other) {
			followed = append(followed, switchName(w, other)+": "+rulebook.Value(w, rules, other, rules.Value(other)))
		}
	}
	e.draft.Rules, e.remark = rules, ""
	if len(followed) > 0 {
		e.remark = w.T("rules.editor.followed", words.Args{"Changes": strings.Join(followed, " · ")})
	}
	e.modal.Rebuild()
}

func (e *editor) row(w words.Words, s engine.Switch) fyne.CanvasObject {
	k, rules, values := e.Kit(), e.draft.Rules, s.Values()
	options := make([]kit.Option, len(values))
	for i, value := range values {
		_, err := rules.With(s, value)
		options[i] = kit.Option{Label: rulebook.Value(w, rules, s, value), Disabled: err != nil}
	}
	choice := k.Choice(options, slices.Index(values, rules.Value(s)), func(i int) { e.set(w, s, values[i]) })

	name := k.Row(8, k.Text(switchName(w, s)).Bold())
	if rules.Value(s) != rules.Base.Rules().Value(s) {
		name.Add(k.Tag(w.T("rules.editor.changed"), k.Theme.Accent, k.Theme.OnAccent))
	}
	// A switch that is off is best explained by what turning it on would do.
	var says string
	if value := rules.Value(s); value == "off" && isToggle(s) {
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

// reasons says why some values of a switch cannot be chosen, once for each cause.
func reasons(w words.Words, rules engine.Rules, s engine.Switch) []string {
	type cause struct {
		needs   engine.Switch
		allowed string
	}
	var causes []cause
	barred := map[cause][]string{}
	for _, value := range s.Values() {
		_, err := rules.With(s, value)
		if conflict, ok := errors.AsType[*engine.Conflict](err); ok {
			c := cause{conflict.Needs, valueList(w, rules, conflict.Needs, conflict.Allowed, " "+w.T("rules.editor.or")+" ")}
			if barred[c] = append(barred[c], value); len(barred[c]) == 1 {
				causes = append(causes, c)
			}
		}
	}
	var texts []string
	for _, c := range causes {
		id := "rules.editor.needs"
		if c.needs == engine.BaseBoard {
			id = "rules.editor.not_on_board"
		} else if isToggle(s) {
			id = "rules.editor.needs_toggle"
		}
		texts = append(texts, w.T(id, words.Args{
			"Values": valueList(w, rules, s, barred[c], ", "), "Needs": switchName(w, c.needs), "Allowed": c.allowed,
		}))
	}
	return texts
}

func valueList(w words.Words, rules engine.Rules, s engine.Switch, values []string, separator string) string {
	names := make([]string, len(values))
	for i, value := range values {
		names[i] = rulebook.Value(w, rules, s, value)
	}
	return strings.Join(names, separator)
}
