// Command notices prints the licences of everything compiled into some programs.
//
//	notices GOOS PACKAGE...
//
// It fails if a module has no licence file, so that none is shipped unnoticed.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "notices:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) < 2 {
		return errors.New("usage: notices GOOS PACKAGE")
	}
	library, err := standardLibrary()
	if err != nil {
		return err
	}
	modules, err := compiledModules(args[0], args[1:])
	if err != nil {
		return err
	}
	text, err := render(append([]component{library}, modules...))
	if err != nil {
		return err
	}
	_, err = fmt.Print(text)
	return err
}

// standardLibrary takes Go's licence from a module of the Go project, which has
// the same one, since some distributions remove it from the toolchain's folder.
func standardLibrary() (component, error) {
	folder, err := goLines(nil, "list", "-f", "{{.Module.Dir}}", "golang.org/x/text/language")
	if err != nil {
		return component{}, err
	}
	return component{name: "The Go runtime and standard library, " + runtime.Version(), files: os.DirFS(folder[0]), rootOnly: true}, nil
}

func compiledModules(goos string, programs []string) ([]component, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	lines, err := goLines([]string{"GOOS=" + goos, "CGO_ENABLED=1"},
		append([]string{"list", "-deps", "-f", format}, programs...)...)
	if err != nil {
		return nil, err
	}
	slices.Sort(lines)
	var modules []component
	for _, line := range slices.Compact(lines) {
		if name, folder, found := strings.Cut(line, "\t"); found {
			modules = append(modules, component{name: name, files: os.DirFS(folder)})
		}
	}
	return modules, nil
}

func goLines(environment []string, args ...string) ([]string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), environment...)
	command.Stderr = os.Stderr
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.Split(strings.TrimSpace(string(output)), "\n"), nil
}
