// Package identity gives the name, id and version that FyneApp.toml states,
// to programs that cannot embed that file because it lies above their folder.
//
// It embeds a generated copy. Every make target that builds refreshes the copy,
// as does go generate, and a test fails while it is stale.
package identity

import (
	_ "embed"
	"fmt"

	"github.com/pelletier/go-toml/v2"
)

//go:generate cp ../../FyneApp.toml generated.toml

//go:embed generated.toml
var metadata []byte

// App is the [Details] table of FyneApp.toml.
type App struct {
	Name    string
	ID      string
	Version string
	Build   int
}

// Get returns the identity that this program was built with.
func Get() App {
	var file struct{ Details App }
	if err := toml.Unmarshal(metadata, &file); err != nil {
		panic(fmt.Errorf("FyneApp.toml: %w", err))
	}
	return file.Details
}
