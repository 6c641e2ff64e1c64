package scene

import (
	"context"
	"image"

	"parcheesi/ui/internal/job"
)

// SpriteKey names a painted picture.
type SpriteKey struct {
	Name    string
	Variant string
	Frame   int
	Pixels  int
}

// At returns the key of another frame.
func (k SpriteKey) At(frame int) SpriteKey {
	k.Frame = frame
	return k
}

// Sprites keeps painted pictures. Its zero value is ready. It is for the UI thread.
type Sprites struct{ kept map[SpriteKey]*image.RGBA }

// Get returns the picture of that key, and paints it the first time.
func (s *Sprites) Get(key SpriteKey, paint func() *image.RGBA) *image.RGBA {
	picture := s.kept[key]
	if picture == nil {
		picture = paint()
		s.Put(key, picture)
	}
	return picture
}

// Soon is Get for a picture that is slow to paint. If another size of it or its first frame can stand in,
// it is painted off the UI thread, and the layer is then drawn again. See [Layer.InBackground].
func (s *Sprites) Soon(p *Painter, key SpriteKey, paint func() *image.RGBA) *image.RGBA {
	if picture := s.kept[key]; picture != nil {
		return picture
	}
	var nearest SpriteKey
	for other := range s.kept {
		alike := other.Name == key.Name && other.Variant == key.Variant && (other.Frame == key.Frame || other.Frame == 0)
		if alike && (other.Frame > nearest.Frame || other.Frame == nearest.Frame && other.Pixels > nearest.Pixels) {
			nearest = other
		}
	}
	if s.kept[nearest] == nil {
		return s.Get(key, paint)
	}
	if l := p.layer; !l.awaited[key] {
		l.awaited[key] = true
		job.Run(l.do, func(context.Context) (*image.RGBA, error) { return paint(), nil }, func(picture *image.RGBA, _ error) {
			s.Put(key, picture)
			if l.awaited[key] {
				delete(l.awaited, key)
				l.Redraw()
			}
		})
	}
	return s.kept[nearest]
}

// Put keeps a picture that was painted elsewhere.
func (s *Sprites) Put(key SpriteKey, picture *image.RGBA) {
	// A game needs some 250. More pile up only while the window is being resized.
	const plenty = 600
	if s.kept == nil || len(s.kept) >= plenty {
		s.kept = map[SpriteKey]*image.RGBA{}
	}
	s.kept[key] = picture
}

// Kept returns the picture of that key, or nil.
func (s *Sprites) Kept(key SpriteKey) *image.RGBA { return s.kept[key] }
