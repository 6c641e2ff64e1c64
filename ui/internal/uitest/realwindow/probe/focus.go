package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"

	"fyne.io/fyne/v2"
)

// focusOnRequest tabs to the control whose name begins with each line of the input, and prints whether there is one.
func focusOnRequest(window fyne.Window) {
	const mostControls = 100
	focus := func(prefix string) bool {
		for range mostControls {
			if control, ok := window.Canvas().Focused().(interface{ Name() string }); ok && strings.HasPrefix(control.Name(), prefix) {
				return true
			}
			window.Canvas().FocusNext()
		}
		return false
	}
	go func() {
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			fyne.DoAndWait(func() { fmt.Println(focus(lines.Text())) })
		}
	}()
}
