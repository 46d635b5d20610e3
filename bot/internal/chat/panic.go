package chat

import (
	"context"
	"log/slog"
	"runtime/debug"
)

// LogPanic is deferred in work that no handler waits for, so that a panic there does not end the process.
func LogPanic(ctx context.Context, log *slog.Logger) {
	if cause := recover(); cause != nil {
		log.ErrorContext(ctx, "background work panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}
