// Package dice holds seeded dice that a player can check with sha256sum alone.
//
// A seat's n-th die depends only on the seed, the seat and n, so neither a
// take-back nor a reload nor another player's roll changes it.
package dice

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"

	"parcheesi/engine"
)

// Seed decides every die of one game.
type Seed [sha256.Size]byte

// NewSeed draws a seed from the operating system's random source.
func NewSeed() Seed {
	var seed Seed
	rand.Read(seed[:])
	return seed
}

// SeedFrom turns any text into a seed: 64 hex digits are the seed itself, and
// anything else gives its SHA-256.
func SeedFrom(text string) Seed {
	if seed, err := ParseSeed(text); err == nil {
		return seed
	}
	return sha256.Sum256([]byte(text))
}

// ParseSeed reads 64 hex digits, in either case.
func ParseSeed(text string) (Seed, error) {
	bytes, err := hex.DecodeString(text)
	if err != nil || len(bytes) != len(Seed{}) {
		return Seed{}, errors.New("a seed is 64 hex digits")
	}
	return Seed(bytes), nil
}

// String returns the seed as 64 lower-case hex digits. This text is what gets hashed.
func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// Fingerprint returns the SHA-256 of the seed's text, in hex. It can be shown
// from the first roll, since it commits to the seed and tells nothing of it.
func (s Seed) Fingerprint() string { return hexDigest(s.String()) }

// Die returns the seat's n-th die, counted from 1: the first digit from 1 to 6
// in the hex SHA-256 of "SEED:SEAT:N", as in "9f86…0a08:Y:1". Every hex digit
// is equally likely, so every face is. A digest with no such digit, about one
// in 10^13, is hashed again as text.
func (s Seed) Die(seat engine.Seat, n int) engine.Face {
	return faceIn(hexDigest(s.message(seat, strconv.Itoa(n))))
}

// Roll returns the seat's next throw, after it has thrown so many single dice.
func (s Seed) Roll(seat engine.Seat, thrown int, count engine.DiceCount) engine.Roll {
	var roll engine.Roll
	for i := range min(int(count), len(roll)) {
		roll[i] = s.Die(seat, thrown+i+1)
	}
	return roll
}

// Key returns a computer's key for tie-breaks and noise: the first eight bytes
// of the SHA-256 of "SEED:SEAT:key". No die can be worked out from it.
func (s Seed) Key(seat engine.Seat) uint64 {
	digest := sha256.Sum256([]byte(s.message(seat, "key")))
	return binary.BigEndian.Uint64(digest[:])
}

func (s Seed) message(seat engine.Seat, what string) string {
	return s.String() + ":" + seat.String() + ":" + what
}

func faceIn(digest string) engine.Face {
	for {
		if at := strings.IndexAny(digest, "123456"); at >= 0 {
			return engine.Face(digest[at] - '0')
		}
		digest = hexDigest(digest)
	}
}

func hexDigest(text string) string {
	digest := sha256.Sum256([]byte(text))
	return hex.EncodeToString(digest[:])
}
