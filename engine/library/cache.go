package library

import (
	"cmp"
	"encoding/gob"
	"io"
	"iter"
	"os"

	"parcheesi/engine/textfile"
)

// cacheFolder holds only what can be worked out again from the records.
const cacheFolder = "cache"

// readCache yields the items of a cache of that version, as far as it can be read.
// They are a stream, so that the file is never in memory as a whole.
func readCache[Item any](path, version string) iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		file, err := os.Open(path)
		if err != nil {
			return
		}
		defer file.Close()
		decoder, found := gob.NewDecoder(file), ""
		if decoder.Decode(&found) != nil || found != version {
			return
		}
		for {
			item := new(Item)
			if decoder.Decode(item) != nil || !yield(item) {
				return
			}
		}
	}
}

// writeCache reports no failure, which only costs time.
func writeCache[Item any](path, version string, items iter.Seq[Item]) {
	_ = textfile.Stream(path, func(w io.Writer) error {
		encoder := gob.NewEncoder(w)
		err := encoder.Encode(version)
		for item := range items {
			err = cmp.Or(err, encoder.Encode(item))
		}
		return err
	})
}
