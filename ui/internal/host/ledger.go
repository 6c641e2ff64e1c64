package host

import (
	"context"

	"parcheesi/ui/internal/household"
	"parcheesi/ui/internal/job"
)

// ReadLedger reads the records in the background, as the household is now, and
// has the household learn from them. Advanced is as in [job.Task].
func (h *Host) ReadLedger(advanced func(), finished func(*household.Ledger, error)) *job.Job {
	list := h.Household.List()
	return job.Start(h.Do, job.Task[*household.Ledger]{
		Work: func(ctx context.Context, progress job.Progress) (*household.Ledger, error) {
			return list.Read(ctx, h.Games, progress)
		},
		Advanced: advanced,
		Finished: func(ledger *household.Ledger, err error) {
			if err == nil {
				h.Household.Learn(ledger)
			}
			finished(ledger, err)
		},
	})
}
