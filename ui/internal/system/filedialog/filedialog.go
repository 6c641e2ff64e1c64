// Package filedialog shows each system's own dialog for choosing a file.
package filedialog

import "context"

// Request says what file to ask the player for.
type Request struct {
	Title string
	// Extension, such as ".toml", picks the files to list, and ends a name to save under.
	Extension string
	// SaveAs, if not empty, is the suggested name of a file to write.
	SaveAs string
	// Folder is where to begin. Empty is the player's home.
	Folder string
}

// Dialog shows the system's own dialog and waits for it, off the UI thread.
// The path is empty if none was chosen. An error means that there is no dialog.
type Dialog func(ctx context.Context, request Request) (path string, err error)
