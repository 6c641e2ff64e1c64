package textfile

import (
	"fmt"
	"os"
)

// KeepAside renames a damaged file to a name that is not taken, and returns it.
func KeepAside(path string) (string, error) {
	aside := path + ".broken"
	for n := 2; ; n++ {
		if _, err := os.Lstat(aside); err != nil {
			return aside, os.Rename(path, aside)
		}
		aside = fmt.Sprintf("%s.broken-%d", path, n)
	}
}
