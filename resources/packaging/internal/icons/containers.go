package main

import (
	"encoding/binary"
	"image"
)

var icoSizes = []int{16, 24, 32, 48, 64, 128, 256}

// encodeICO writes a Windows icon: a directory, then a PNG for each size.
func encodeICO(source image.Image) []byte {
	const headerBytes, entryBytes = 6, 16
	directory := []byte{0, 0, 1, 0, byte(len(icoSizes)), 0}
	var pictures []byte
	for _, size := range icoSizes {
		picture := scaledPNG(source, size)
		side := byte(size) // 256 is written as 0
		offset := headerBytes + entryBytes*len(icoSizes) + len(pictures)
		directory = append(directory, side, side, 0, 0, 1, 0, 32, 0) // no palette, one plane, 32 bits
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(offset))
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}

// icnsKinds are the entries that hold a PNG. A size stands twice where it
// serves both a plain and a Retina screen.
var icnsKinds = []struct {
	tag  string
	size int
}{
	{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic13", 256}, {"ic09", 512}, {"ic14", 512},
}

// encodeICNS writes a macOS icon: one chunk that holds a chunk for each size.
func encodeICNS(source image.Image) []byte {
	var entries []byte
	for _, kind := range icnsKinds {
		entries = append(entries, icnsChunk(kind.tag, scaledPNG(source, kind.size))...)
	}
	return icnsChunk("icns", entries)
}

func icnsChunk(tag string, body []byte) []byte {
	const headerBytes = 8
	header := binary.BigEndian.AppendUint32([]byte(tag), uint32(headerBytes+len(body)))
	return append(header, body...)
}
