package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"slices"
	"testing"
)

var blank = image.NewRGBA(image.Rect(0, 0, 8, 8))

func widthOf(t *testing.T, picture []byte) int {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(picture))
	if err != nil {
		t.Fatal(err)
	}
	return decoded.Bounds().Dx()
}

func TestEachICOEntryPointsAtAPictureOfItsSize(t *testing.T) {
	ico := encodeICO(blank)
	var widths []int
	for entry := range slices.Chunk(ico[6:6+16*int(ico[4])], 16) {
		length, offset := binary.LittleEndian.Uint32(entry[8:]), binary.LittleEndian.Uint32(entry[12:])
		width := widthOf(t, ico[offset:offset+length])
		if int(entry[0]) != width%256 {
			t.Errorf("the entry says %d for a picture of %d", entry[0], width)
		}
		widths = append(widths, width)
	}
	if want := []int{16, 24, 32, 48, 64, 128, 256}; !slices.Equal(widths, want) {
		t.Errorf("sizes %v, want %v", widths, want)
	}
}

func TestTheICNSChunksFillTheFileExactly(t *testing.T) {
	icns := encodeICNS(blank)
	if string(icns[:4]) != "icns" || int(binary.BigEndian.Uint32(icns[4:])) != len(icns) {
		t.Fatalf("header % x for %d bytes", icns[:8], len(icns))
	}
	widths := map[string]int{}
	for rest := icns[8:]; len(rest) > 0; {
		length := binary.BigEndian.Uint32(rest[4:])
		widths[string(rest[:4])] = widthOf(t, rest[8:length])
		rest = rest[length:]
	}
	if widths["ic07"] != 128 || widths["ic09"] != 512 || widths["ic11"] != 32 {
		t.Errorf("sizes %v", widths)
	}
}
