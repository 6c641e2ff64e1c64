#!/usr/bin/env bash
# Usage: cross-vet.sh SYSTEM...    where each is a GOOS
# Runs go vet for other systems, on every package that can be checked without their C headers.
# shellcheck source=resources/packaging/common.sh
. "$(dirname "$0")/common.sh"

# The library of file dialogs is Objective-C on a Mac. A copy without that half has the same API.
copy=$PWD/.tools/cross-vet
mkdir -p "$copy/dialog"
go mod download github.com/sqweek/dialog
library=$(go list -m -f '{{.Dir}}' github.com/sqweek/dialog)
install -m 644 "$library"/{go.mod,dlgs.go,util.go} "$copy/dialog"
cat >"$copy/dialog/stand_in.go" <<'GO'
package dialog

func (*MsgBuilder) yesNo() bool                   { return false }
func (*MsgBuilder) info()                         {}
func (*MsgBuilder) error()                        {}
func (*FileBuilder) load() (string, error)        { return "", nil }
func (*FileBuilder) save() (string, error)        { return "", nil }
func (*DirectoryBuilder) browse() (string, error) { return "", nil }
GO
cp go.mod go.sum "$copy"
modfile=-modfile=$copy/go.mod
go mod edit "$modfile" -replace "github.com/sqweek/dialog=$copy/dialog"

export CGO_ENABLED=0
for system; do
	# The tag ci gives Fyne a driver without OpenGL. GLFW is still C, and so on a Mac are Fyne's widgets.
	in_c=go-gl/glfw
	[ "$system" != darwin ] || in_c+='|fyne/v2/internal/widget'
	left_out=$(GOOS=$system go list "$modfile" -tags ci -test -f '{{.ImportPath}} {{.Deps}}' ./... | grep -E "$in_c" | sed -E 's/(\.test)? .*//')
	packages=$(GOOS=$system go list "$modfile" -tags ci ./... | grep -vxF "$left_out")
	for needed in system/platform system/filedialog sound/speaker media/speech; do
		grep -q "$needed" <<<"$packages" || die "$needed is left out for $system"
	done
	say "go vet for $system"
	# shellcheck disable=SC2086 # one argument for each package
	GOOS=$system go vet "$modfile" -tags ci $packages
done
