package valuenet

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// header starts a file of weights. Its number changes whenever the inputs or the layers do.
const header = "parcheesi net 3\n"

// MarshalBinary returns the header and then the weights, little-endian, in the order of the fields.
func (n *Net) MarshalBinary() ([]byte, error) {
	return binary.Append([]byte(header), binary.LittleEndian, n)
}

// UnmarshalBinary reads what [Net.MarshalBinary] writes.
func (n *Net) UnmarshalBinary(data []byte) error {
	weights, ok := bytes.CutPrefix(data, []byte(header))
	if !ok {
		return errors.New("not the weights of this version's net")
	}
	if size := binary.Size(n); len(weights) != size {
		return fmt.Errorf("the weights take %d bytes, not %d", len(weights), size)
	}
	_, err := binary.Decode(weights, binary.LittleEndian, n)
	return err
}
