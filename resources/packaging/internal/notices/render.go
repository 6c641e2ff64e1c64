package main

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

const preface = `Third-party notices

This program contains the software and fonts below, each under its own licence.
`

// freetypeCredit is the acknowledgement that the FreeType licence asks for.
const freetypeCredit = `
This software is based in part on the work of the FreeType Team, used under
the FreeType License.
`

// licencePath matches licence files at any depth, since modules bundle fonts
// and C libraries with terms of their own. The last two are the FreeType
// licence and that of the Go fonts, whose names do not give them away.
var licencePath = regexp.MustCompile(
	`(?i)(^|/)((un)?licen[cs]e|copying|notice|patents)([-_][^/.]*)?(\.(txt|md))?$|^licenses/ftl\.txt$|^font/gofont/ttfs/README$`)

var uncompiledFolders = []string{"testdata", "cmd", "example", "examples"}

// A component is a module, or Go itself.
type component struct {
	name     string
	files    fs.FS
	rootOnly bool
}

func (c component) licenceFiles() ([]string, error) {
	var found []string
	err := fs.WalkDir(c.files, ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
			return err
		case entry.IsDir() && (c.rootOnly || slices.Contains(uncompiledFolders, entry.Name())):
			return fs.SkipDir
		case !entry.IsDir() && licencePath.MatchString(path):
			found = append(found, path)
		}
		return nil
	})
	if err == nil && len(found) == 0 {
		return nil, fmt.Errorf("%s has no licence file", c.name)
	}
	return found, err
}

func render(components []component) (string, error) {
	var body strings.Builder
	credits, rule := "", strings.Repeat("=", 78)
	for _, c := range components {
		paths, err := c.licenceFiles()
		if err != nil {
			return "", err
		}
		if slices.Contains(paths, "licenses/ftl.txt") {
			credits = freetypeCredit
		}
		fmt.Fprintf(&body, "\n%s\n%s\n%[1]s\n", rule, c.name)
		for _, path := range paths {
			text, err := fs.ReadFile(c.files, path)
			if err != nil {
				return "", fmt.Errorf("%s: %w", c.name, err)
			}
			fmt.Fprintf(&body, "\n--- %s\n\n%s\n", path, tidy(string(text)))
		}
	}
	return preface + credits + body.String(), nil
}

func tidy(text string) string {
	text = strings.ReplaceAll(strings.ToValidUTF8(text, "?"), "\r\n", "\n")
	return strings.Trim(text, "\n\ufeff")
}
