package words

import "golang.org/x/sys/windows"

// systemLocales returns the display languages. The locale of Windows is only the format of dates and numbers.
func systemLocales() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}
