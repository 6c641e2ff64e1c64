package host

import "parcheesi/ui/internal/widget/motion"

// Animator returns a new animator: on the window's frames, or under test on the host's clock.
func (h *Host) Animator() *motion.Animator {
	if _, live := h.Clock.(wallClock); live {
		return motion.New(&motion.WindowFrames{})
	}
	return motion.New(&motion.ClockFrames{Clock: h.Clock})
}
