package scene

import "image"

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
