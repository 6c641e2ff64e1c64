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

// noticeboard is the host's notices.
type noticeboard struct {
	host    *Host
	notices []Notice
	banners *kit.Live
}

// Notify shows a notice that goes away by itself.
func (b *noticeboard) Notify(text string) { b.Post(Notice{Text: text}) }

// Warn shows a warning that stays until the player or Dismiss removes it.
func (b *noticeboard) Warn(topic, text string) {
	b.Post(Notice{Topic: topic, Text: text, Warning: true})
}

// Post shows a notice.
func (b *noticeboard) Post(notice Notice) {
	if notice.Topic == "" {
		notice.Topic = notice.Text
	}
	switch i := b.noticeIndex(notice.Topic); {
	case i < 0:
		b.notices = append(b.notices, notice)
	case b.notices[i] == notice:
		return
	default:
		b.notices[i] = notice
	}
	b.host.Say(notice.Text)
	if !notice.Warning {
		b.host.Clock.After(noticeTime, func() {
			if slices.Contains(b.notices, notice) {
				b.Dismiss(notice.Topic)
			}
		})
	}
	b.showNotices()
}

// Dismiss removes the notice of a topic, if there is one.
func (b *noticeboard) Dismiss(topic string) {
	if i := b.noticeIndex(topic); i >= 0 {
		b.notices = slices.Delete(b.notices, i, i+1)
		b.showNotices()
	}
}

// Notices returns the notices that are up, oldest first.
func (b *noticeboard) Notices() []Notice { return slices.Clone(b.notices) }

func (b *noticeboard) noticeIndex(topic string) int {
	return slices.IndexFunc(b.notices, func(n Notice) bool { return n.Topic == topic })
}

func (b *noticeboard) showNotices() {
	hadFocus := b.host.Window.Canvas().Focused() != nil
	b.banners.Rebuild()
	b.PlaceNotices()
	if hadFocus && b.host.Window.Canvas().Focused() == nil {
		b.host.surface.FocusFirst(b.host.content)
	}
}

// Sidelined is a screen whose top must stay in sight. It calls PlaceNotices when its room for them moves.
type Sidelined interface {
	// NoticeRoom returns the box at whose foot the notices stand, or an empty one for the top of the window.
	NoticeRoom() scene.Box
}

// PlaceNotices puts the notices where the screen wants them.
func (b *noticeboard) PlaceNotices() {
	k := b.host.kit
	size, margin := b.host.root.Size(), k.Px(8)
	if screen, ok := b.host.screen.(Sidelined); ok && screen.NoticeRoom().W > 0 {
		room := screen.NoticeRoom()
		width := max(room.W, k.Px(330))
		height := b.banners.HeightFor(width)
		kit.Put(b.banners, room.Right()-width, room.Bottom()-height, width, height)
		return
	}
	width := min(size.Width-2*margin, k.Em(720))
	kit.Put(b.banners, (size.Width-width)/2, margin, width, b.banners.HeightFor(width))
}

func (b *noticeboard) buildBanners() fyne.CanvasObject {
	k := b.host.kit
	banners := k.Column(6)
	for _, notice := range b.notices[:min(len(b.notices), noticesShown)] {
		dismiss := k.IconButton(theme.CancelIcon(), k.Words.T("common.close"), func() { b.Dismiss(notice.Topic) })
		banners.Add(k.Banner(notice.Text, notice.Warning, dismiss.NoFocus()))
	}
	return banners
}
