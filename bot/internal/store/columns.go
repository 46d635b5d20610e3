package store

import (
	"cmp"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"time"

	"github.com/canju/canju/bot/internal/endgame"
)

// list runs a query, scanning each row into the fields of a new T.
func list[T any](tx *Tx, fields func(*T) []any, query string, args ...any) (all []T) {
	each(tx, fields, func(one T) { all = append(all, one) }, query, args...)
	return all
}

// each is list for rows that are to be visited one at a time.
func each[T any](tx *Tx, fields func(*T) []any, visit func(T), query string, args ...any) {
	statement, ok := tx.prepared(query) //nolint:sqlclosecheck // kept until Store.Close
	if !ok {
		return
	}
	rows, err := statement.QueryContext(tx.ctx, args...)
	if err != nil {
		tx.err = err
		return
	}
	defer rows.Close()
	for tx.err == nil && rows.Next() {
		var one T
		if tx.err = rows.Scan(fields(&one)...); tx.err == nil {
			visit(one)
		}
	}
	tx.err = cmp.Or(tx.err, rows.Err())
}

// millis is a time in a column of Unix milliseconds, where 0 is the zero time.
type millis struct{ *time.Time }

func (m millis) Value() (driver.Value, error) {
	if m.IsZero() {
		return int64(0), nil
	}
	return m.UnixMilli(), nil
}

func (m millis) Scan(column any) error {
	var n sql.NullInt64
	err := n.Scan(column)
	if *m.Time = (time.Time{}); n.Int64 != 0 {
		*m.Time = time.UnixMilli(n.Int64)
	}
	return err
}

// token is an endgame in a text column.
type token struct{ *endgame.Endgame }

func (t token) Value() (driver.Value, error) { return t.Token(), nil }

func (t token) Scan(column any) error {
	text, _ := column.(string)
	return t.UnmarshalText([]byte(text))
}

// inJSON is a value in a text column.
type inJSON[T any] struct{ value *T }

func (j inJSON[T]) Value() (driver.Value, error) {
	data, err := json.Marshal(j.value)
	return string(data), err
}

func (j inJSON[T]) Scan(column any) error {
	text, _ := column.(string)
	return json.Unmarshal([]byte(text), j.value)
}
