package host

import (
	"context"

	"parcheesi/engine/household"
	"parcheesi/ui/internal/job"
)

// ReadLedger reads the records in the background, as the household is now, and
// has the household learn from them. Advanced is as in [job.Task].
func (h *Host) ReadLedger(advanced func(), finished func(*household.Ledger, error)) *job.Job {
	h.PauseMeeting()
	return h.readLedger(advanced, finished)
}

func (h *Host) readLedger(advanced func(), finished func(*household.Ledger, error)) *job.Job {
	list := h.Household.List()
	return job.Start(h.Do, job.Task[*household.Ledger]{
		Work: func(ctx context.Context, progress job.Progress) (*household.Ledger, error) {
			return list.Read(ctx, h.Games, progress)
		},
		Advanced: advanced,
		Finished: func(ledger *household.Ledger, err error) {
			if err == nil {
				h.meeting.due = false
				h.Household.Learn(ledger)
			}
			finished(ledger, err)
		},
	})
}

// meeting is the household's first reading of the records.
type meeting struct {
	work        *job.Job
	due, paused bool
}

// MeetHousehold finds the people of the records in the background. A screen that needs more of them tells of a failure.
func (h *Host) MeetHousehold() {
	h.meeting.due = true
	h.ResumeMeeting()
}

// PauseMeeting makes way for other work that holds all the records in memory,
// until [Host.ResumeMeeting] or the next screen. What was read so far stays in the cache.
func (h *Host) PauseMeeting() {
	h.meeting.paused = true
	h.meeting.work.Stop()
}

// ResumeMeeting does nothing if the household has been met meanwhile.
func (h *Host) ResumeMeeting() {
	if h.meeting.paused = false; h.meeting.due && !h.meeting.work.Running() {
		h.meeting.work = h.readLedger(func() {}, func(*household.Ledger, error) { h.meeting.due = false })
	}
}
