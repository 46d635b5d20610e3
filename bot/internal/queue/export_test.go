package queue

import "context"

// Long runs a job once, with no first try, so that a test can fill the lane of full searches.
func (q *Queue) Long(ctx context.Context, t Ticket, job Job) error {
	return q.counted(job.attempter(ctx)(q.full(q.complete(t), q.searches)))
}
