// Command icons converts the game's icon to what each system wants.
//
//	icons SOURCE.png OUTPUT.ico
//	icons SOURCE.png OUTPUT.icns
//	icons SOURCE.png FOLDER/SIZE/OUTPUT.png
//
// The last writes one file for each usual size, with SIZE replaced by "48x48" and so on.
package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/image/draw"
)

var themeSizes = []int{16, 24, 32, 48, 64, 128, 256, 512}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "icons:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: icons SOURCE.png OUTPUT")
	}
	source, err := load(args[0])
	if err != nil {
		return err
	}
	output := args[1]
	switch {
	case filepath.Ext(output) == ".ico":
		return write(output, encodeICO(source))
	case filepath.Ext(output) == ".icns":
		return write(output, encodeICNS(source))
	case strings.Contains(output, "SIZE"):
		return writeThemeIcons(output, source)
	}
	return fmt.Errorf("%s: want a name that ends in .ico or .icns, or contains SIZE", output)
}

func load(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return source, nil
}

func writeThemeIcons(pattern string, source image.Image) error {
	for _, size := range themeSizes {
		path := strings.ReplaceAll(pattern, "SIZE", fmt.Sprintf("%dx%[1]d", size))
		if err := write(path, scaledPNG(source, size)); err != nil {
			return err
		}
	}
	return nil
}

func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}

func scaledPNG(source image.Image, size int) []byte {
	scaled := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.CatmullRom.Scale(scaled, scaled.Bounds(), source, source.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, scaled) // fails only for an empty image or a failing writer
	return encoded.Bytes()
}
