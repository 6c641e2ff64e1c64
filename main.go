// Parcheesi is the board game for the desktop.
package main

import (
	_ "embed"
	"os"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"
	"github.com/pelletier/go-toml/v2"

	"parcheesi/ui"
)

var (
	//go:embed FyneApp.toml
	appFile []byte
	//go:embed resources/icon.png
	icon []byte
)

func main() {
	about := metadata()
	app.SetMetadata(about)
	os.Exit(ui.Main(os.Args[1:], about, app.New))
}

// metadata reads the embedded FyneApp.toml, which Fyne itself would look for
// only beside the executable.
func metadata() fyne.AppMetadata {
	var file struct {
		Details struct {
			Name, ID, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(appFile, &file); err != nil {
		panic(err)
	}
	return fyne.AppMetadata{
		Name: file.Details.Name, ID: file.Details.ID, Version: file.Details.Version, Build: file.Details.Build,
		Icon: fyne.NewStaticResource("icon.png", icon), Migrations: file.Migrations,
	}
}
