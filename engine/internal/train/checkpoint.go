package train

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// checkpointHeader starts a checkpoint. Its number changes whenever the net or the way of learning does.
const checkpointHeader = "parcheesi checkpoint 3\n"

// state lists what a checkpoint holds, in order.
func (c *Course) state() []any {
	l := &c.learner
	return []any{&c.plan.Kind, &c.plan.Seed, &c.played, &l.steps, &l.weights, &l.means, &l.squares, &c.recent, &c.average}
}

// Checkpoint returns all that [Resume] needs to go on exactly as this course would.
// Taken after a whole number of legs, it serves a longer plan too.
func (c *Course) Checkpoint() (data []byte, err error) {
	data = []byte(checkpointHeader)
	for _, part := range c.state() {
		if data, err = binary.Append(data, binary.LittleEndian, part); err != nil {
			return nil, err
		}
	}
	return data, nil
}

// Resume returns the course that a checkpoint was taken of. It must be of the plan's kind and seed, and no further on than its end.
func Resume(plan Plan, checkpoint []byte) (*Course, error) {
	data, ok := bytes.CutPrefix(checkpoint, []byte(checkpointHeader))
	if !ok {
		return nil, errors.New("it is no checkpoint of this version")
	}
	c := Start(plan)
	for _, part := range c.state() {
		size, err := binary.Decode(data, binary.LittleEndian, part)
		if err != nil {
			return nil, errors.New("the checkpoint is cut short")
		}
		data = data[size:]
	}
	if c.plan != plan || c.played > plan.Games {
		return nil, fmt.Errorf("the checkpoint is of %d games of %v with seed %d", c.played, c.plan.Kind, c.plan.Seed)
	}
	if len(data) != 0 || c.played < 0 {
		return nil, errors.New("the checkpoint is damaged")
	}
	return c, nil
}
