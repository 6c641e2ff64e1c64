//go:build !windows

package words

import "github.com/jeandeaual/go-locale"

func systemLocales() ([]string, error) { return locale.GetLocales() }
