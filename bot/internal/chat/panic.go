package chat

import (
	"context"
	"log/slog"
	"runtime/debug"
)

// LogPanic, when deferred, keeps a panic in work that no handler waits for from ending the process.
func LogPanic(ctx context.Context, log *slog.Logger) {
	if cause := recover(); cause != nil {
		log.ErrorContext(ctx, "background work panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}
