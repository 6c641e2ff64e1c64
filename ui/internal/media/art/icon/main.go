// Command icon writes the program's icon as a PNG file of any size. It needs no cgo.
//
//	go run ./ui/internal/media/art/icon -size 48 -o icon48.png
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"image/png"
	"os"

	"parcheesi/ui/internal/media/art"
)

const largest = 2048

func main() {
	size := flag.Int("size", 512, "width and height in pixels")
	path := flag.String("o", "", "the file to write")
	flag.Parse()
	if err := write(*path, *size); err != nil {
		fmt.Fprintln(os.Stderr, "icon:", err)
		os.Exit(1)
	}
}

func write(path string, size int) error {
	if path == "" {
		return errors.New("name the file to write with -o")
	}
	if size < 1 || size > largest {
		return fmt.Errorf("size %d is not from 1 to %d", size, largest)
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, art.Icon(size)); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
