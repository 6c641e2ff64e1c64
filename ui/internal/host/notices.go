package host

import (
	"slices"
	"time"

	"parcheesi/ui/internal/widget/kit"
	"parcheesi/ui/internal/widget/scene"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

const (
	noticeTime = 5 * time.Second
	// More notices than this wait their turn.
	noticesShown = 2
)

// Notice is a banner over the screen. Escape dismisses the oldest.
type Notice struct {
	// Topic tells notices apart: a new one replaces an old one of its topic.
	// It defaults to the text.
	Topic string
	Text  string
	// A warning stays until it is dismissed. Anything else goes by itself.
	Warning bool
	// OfScreen has the notice go when the screen does.
	OfScreen bool
}

// Notify shows a notice that goes away by itself.
func (h *Host) Notify(text string) { h.Post(Notice{Text: text}) }

// Warn shows a warning that stays until the player or [Host.Dismiss] removes it.
func (h *Host) Warn(topic, text string) { h.Post(Notice{Topic: topic, Text: text, Warning: true}) }

// Post shows a notice.
func (h *Host) Post(notice Notice) {
	if notice.Topic == "" {
		notice.Topic = notice.Text
	}
	switch i := h.noticeIndex(notice.Topic); {
	case i < 0:
		h.notices = append(h.notices, notice)
	case h.notices[i] == notice:
		return
	default:
		h.notices[i] = notice
	}
	h.Say(notice.Text)
	if !notice.Warning {
		h.Clock.After(noticeTime, func() {
			if slices.Contains(h.notices, notice) {
				h.Dismiss(notice.Topic)
			}
		})
	}
	h.showNotices()
}

// Dismiss removes the notice of a topic, if there is one.
func (h *Host) Dismiss(topic string) {
	if i := h.noticeIndex(topic); i >= 0 {
		h.notices = slices.Delete(h.notices, i, i+1)
		h.showNotices()
	}
}

// Notices returns the notices that are up, oldest first.
func (h *Host) Notices() []Notice { return slices.Clone(h.notices) }

func (h *Host) noticeIndex(topic string) int {
	return slices.IndexFunc(h.notices, func(n Notice) bool { return n.Topic == topic })
}

func (h *Host) showNotices() {
	hadFocus := h.Window.Canvas().Focused() != nil
	h.banners.Rebuild()
	h.PlaceNotices()
	if hadFocus && h.Window.Canvas().Focused() == nil {
		h.stage.FocusFirst(h.content)
	}
}

// Sidelined is a screen whose top must stay in sight. It calls [Host.PlaceNotices] when its room for them moves.
type Sidelined interface {
	// NoticeRoom returns the box at whose foot the notices stand, or an empty one for the top of the window.
	NoticeRoom() scene.Box
}

// PlaceNotices puts the notices where the screen wants them.
func (h *Host) PlaceNotices() {
	size, margin := h.root.Size(), h.kit.Px(8)
	if screen, ok := h.screen.(Sidelined); ok && screen.NoticeRoom().W > 0 {
		room := screen.NoticeRoom()
		width := max(room.W, h.kit.Px(330))
		height := h.banners.HeightFor(width)
		kit.Put(h.banners, room.Right()-width, room.Bottom()-height, width, height)
		return
	}
	width := min(size.Width-2*margin, h.kit.Em(720))
	kit.Put(h.banners, (size.Width-width)/2, margin, width, h.banners.HeightFor(width))
}

func (h *Host) buildBanners() fyne.CanvasObject {
	banners := h.kit.Column(6)
	for _, notice := range h.notices[:min(len(h.notices), noticesShown)] {
		dismiss := h.kit.IconButton(theme.CancelIcon(), h.Words().T("common.close"), func() { h.Dismiss(notice.Topic) })
		banners.Add(h.kit.Banner(notice.Text, notice.Warning, dismiss.NoFocus()))
	}
	return banners
}
