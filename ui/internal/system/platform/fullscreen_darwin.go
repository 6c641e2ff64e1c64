package platform

import "github.com/ebitengine/purego/objc"

// InFullScreen reports whether an NSWindow is in macOS's own full screen.
func InFullScreen(nsWindow uintptr) bool {
	const fullScreenStyle = 1 << 14
	return objc.Send[uint](objc.ID(nsWindow), objc.RegisterName("styleMask"))&fullScreenStyle != 0
}
