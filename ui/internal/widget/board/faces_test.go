package board

import (
	"testing"

	"parcheesi/ui/internal/cast"
)

func TestABubbleNeverHidesTheAnimalThatSpeaks(t *testing.T) {
	for _, text := range []string{"classic YBRG Y 0", "ludo YBRG Y 0", "mensch YBRG Y 0", "extreme+seats=6 YBRGOP Y 0", "ludo+seats=6 YBRGOP Y 0"} {
		b, _, rig := boardAt(t, text)
		var faces cast.Faces
		for seat := range b.shown.Seats().All() {
			faces[seat].Animal = cast.All()[seat]
			b.Say(seat, "Wake me when someone walks past.")
		}
		b.SetFaces(faces)
		rig.Window.Canvas().Capture()
		for seat := range b.shown.Seats().All() {
			face, _ := b.faceBox(seat)
			if bubble := b.said[seat].box; bubble.W == 0 || bubble.Overlaps(face.Inset(0.2*face.W)) {
				t.Errorf("%s: %v's bubble is at %v, and its face at %v", text, seat, bubble, face)
			}
		}
	}
}
